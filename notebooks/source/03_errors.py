# %% [markdown]
# # 03 · How wrong is a prediction?
#
# A café's app promises how many minutes each delivery will take. Today one coffee came 2 minutes late, one 4 minutes early, one 3 minutes late and one a minute early. On average, the app is exactly right. Is it any good?
#
# A machine learns by making one number smaller, so that number had better say how wrong it really is. Such a number is called an **error**. Lesson 00's loss, the average miss, was one. In this lesson you will build others, and find that some are distances in disguise.
#
# **In about {{lesson.minutes}} minutes (an estimate, with places to stop) you will learn to**
#
# - work out four errors, called SSE, MSE, RMSE and MAE, and link them to distances;
# - use a score called R² to tell whether a model beats a lazy guess;
# - choose the measure that suits a job.
#
# **Do you remember?** Answer in your head, then click the question.
#
# <details><summary>Two points have gaps of 3 and 4. What are their Euclidean and Manhattan distances?</summary>
#
# Euclidean is $\sqrt{9 + 16} = 5$: square, add, take the root. Manhattan is $3 + 4 = 7$: just add.
#
# </details>
#
# <details><summary>What rule about detours must every true distance obey?</summary>
#
# The triangle inequality of lesson 02: a detour is never shorter than going direct.
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import errors as explore

work = Workbook("03_errors")

# %% [markdown]
# ## Expected and predicted
#
# Each delivery is one example, and its time in minutes is the target. So each example has two numbers.
#
# The first is the right answer: the time that the delivery really took. We call it **expected**, because a perfect app would give it, and write it $y$. Other books call it the *actual*, *observed* or *true* value.
#
# The second is what the app **predicted**. We write it $\hat y$, and say "y hat".
#
# Their difference, $y - \hat y$, is the **residual**. The first coffee took 6 minutes and the app said 4, so its residual is 2. A positive residual means that the prediction was too low.

# %%
expected = np.array([6, 4, 5, 6])
predicted = np.array([4, 8, 2, 7])

residuals = expected - predicted
print("residuals:", residuals)

# %% [markdown]
# ## From many residuals to one number
#
# ### Is that true?
#
# > "The error is just the difference. Add up the residuals, and the nearer to 0 the better."
#
# **Predict.** What do these four residuals add up to? What would a perfect app score?
#
# **Play.** Drag a purple diamond, or pick a prediction and move its slider. Each residual is an upright line, and is also one side of a square.
#
# - Make the predictions worse, while keeping the sum of the residuals at 0.
# - Now try to bring the sum of the *squares* to 0. How many ways are there?
# - Double one residual. What happens to its square?

# %%
explore.residual_squares()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Both score 0. Late deliveries cancel early ones.
#
# - Lower the first prediction by 2, and raise the second by 2. The two changes cancel.
# - Only one way: every diamond must sit on its dot.
# - Its area becomes four times as large. A miss of 2 has area 4, and a miss of 4 has area 16.
#
# </details>
#
# So adding up residuals does not work. It cannot tell this app from a perfect one.
#
# **Name it.** A square is never negative, so squares cannot cancel. Their total area is the **sum of squared errors**, or **SSE**. (Inside names like this one, "error" means a single residual.)
#
# $$\text{SSE} = \sum_i (y_i - \hat y_i)^2$$
#
# Here $i$ counts through the examples. By hand, $2^2 + (-4)^2 + 3^2 + (-1)^2 = 30$. Notice how much the large misses count: the second delivery alone supplies 16 of the 30.
#
# Here it is with a loop, and then in NumPy.

# %%
total = 0
for residual in residuals:
    total = total + residual**2

print("SSE by a loop:", total)
print("SSE by NumPy: ", np.sum(residuals**2))

# %% [markdown]
# ### Exercise 1: three more deliveries
#
# Three deliveries to the suburbs took `{{squares.took}}` minutes. The app had predicted `{{squares.promised}}`. What is the SSE?

# %% nbgrader={"grade_id": "squares", "solution": true}
suburb_sse = ...

### BEGIN SOLUTION
times = work.given("squares")  # the numbers in the question
suburb_sse = np.sum((times.took - times.promised) ** 2)
### END SOLUTION

# %% nbgrader={"grade_id": "squares-check", "grade": true, "points": 1}
work.check("squares", suburb_sse)

# %% [markdown]
# ## A fair score for a busy day
#
# **Predict.** The app is just as good on Saturday as on Monday, but Saturday has ten times as many deliveries. How do the two days' SSEs compare?
#
# **Play.** These made-up residuals all come from one app, which gets neither better nor worse.
#
# - Slide from 10 examples up to 100. Does the total ever fall?
# - Watch the average, starting from 1 example. Where does it jump about, and where does it settle?

# %%
explore.more_examples()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Saturday's is roughly ten times as large, because it adds up ten times as many squares.
#
# - Never. Each new example adds a square, and no square is negative.
# - It jumps about at first, when one unlucky delivery can swing it. Later it settles near 4.
#
# </details>
#
# SSE mixes up two things: how bad the predictions are, and how many there are.
#
# **Name it.** Divide by the number of examples, $n$, and you have the area of an average square. This is the **mean squared error**, or **MSE**:
#
# $$\text{MSE} = \frac{\text{SSE}}{n} = \frac{1}{n}\sum_i (y_i - \hat y_i)^2$$
#
# By hand, our four deliveries give $30 / 4 = 7.5$. MSE lets you compare a quiet day with a busy one. `np.mean` adds and divides in one go:

# %%
residuals = np.array([2, -4, 3, -1])
print("MSE:", np.mean(residuals**2))

# %% [markdown]
# ## Back to minutes
#
# The MSE is 7.5, but 7.5 what? We multiplied minutes by minutes, so it is in *square minutes*, which no customer has ever waited for.
#
# **Predict.** Another app misses every delivery by exactly 3 minutes. What is its MSE? How would you get the 3 back?
#
# **Play.** The square marked "average" has the average area of the other four.
#
# - Make three predictions perfect, and let the fourth miss by 4. The average miss is now 1. Is that the side of the average square?

# %%
explore.average_square()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Every square has area 9, so the MSE is 9. Its square root gives back the 3.
#
# - No, the side is 2. The one square has area 16, so the average area is 4.
#
# </details>
#
# **Name it.** The side of the average square is the **root mean squared error**, or **RMSE**:
#
# $$\text{RMSE} = \sqrt{\text{MSE}}$$
#
# By hand, $\sqrt{7.5} \approx 2.74$ minutes. RMSE is in the target's own units. You can read it as the size of a typical miss, with large misses counting extra.

# %% [markdown]
# ### Exercise 2: root, mean, square
#
# Put all the steps together in one function that gives the RMSE. `expected` and `predicted` arrive as NumPy arrays of the same length.


# %% nbgrader={"grade_id": "rmse", "solution": true}
def my_rmse(expected, predicted):
    return ...


### BEGIN SOLUTION
def my_rmse(expected, predicted):
    residuals = expected - predicted
    return np.sqrt(np.mean(residuals**2))


### END SOLUTION

# %% nbgrader={"grade_id": "rmse-check", "grade": true, "points": 1}
work.check("rmse", my_rmse)

# %% [markdown]
# To see your function at work, run `explore.average_square(error=my_rmse)` in a new cell just below this one. Your result becomes the side of a dashed square, which should fit the average square exactly.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Is that true?
#
# > "RMSE lies in the same range as the target."
#
# **Predict.** Three bags of coffee beans weigh about 1,000 grams each, and each prediction is 1 gram out. Is the RMSE near 1,000? The course's library can tell us.

# %%
from lessons_lib.metrics import root_mean_squared_error

weighed = [990, 1000, 1010]
guessed = [991, 999, 1011]
print(f"RMSE: {root_mean_squared_error(weighed, guessed):g}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# False: it is 1 gram. RMSE has the target's *units*, but its size is the size of the misses. Whether 1 gram is good depends on the job. It is fine for a bag, and useless for a single bean.
#
# </details>

# %% [markdown]
# ## Errors without squares
#
# Squaring is not the only way to stop residuals cancelling. You can simply drop their signs, as lesson 01's taxi did with its gaps, and then average.
#
# **Name it.** The average miss of lesson 00 has a formal name: the **mean absolute error**, or **MAE**.
#
# $$\text{MAE} = \frac{1}{n}\sum_i |y_i - \hat y_i|$$
#
# By hand, our four deliveries give $(2 + 4 + 3 + 1) / 4 = 2.5$ minutes.
#
# **Predict.** A steady app misses four deliveries by 1 minute each. An erratic app gets three exactly right, and misses one by 4 minutes. Which is better by MAE? Which is better by RMSE?

# %%
steady = np.array([1, -1, 1, -1])  # each app's residuals
erratic = np.array([0, 0, 0, 4])

for residuals in [steady, erratic]:
    mae = np.mean(np.abs(residuals))
    rmse = np.sqrt(np.mean(residuals**2))
    print(f"{residuals}: MAE {mae:g}, RMSE {rmse:g}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# By MAE they tie. To MAE every minute counts the same, whether it belongs to a small miss or a large one. RMSE prefers the steady app, because squaring punishes the one large miss.
#
# </details>

# %% [markdown]
# ### Exercise 3: a flattering score
#
# The app's makers wrote this function for the MAE, and it gives them a perfect score for today. Run the check to see an input that it gets wrong, then fix the bug.


# %% nbgrader={"grade_id": "mae", "solution": true}
def my_mae(expected, predicted):
    return np.abs(np.mean(expected - predicted))


### BEGIN SOLUTION
def my_mae(expected, predicted):
    return np.mean(np.abs(expected - predicted))  # drop the signs before they can cancel


### END SOLUTION

# %% nbgrader={"grade_id": "mae-check", "grade": true, "points": 1}
work.check("mae", my_mae)

# %% [markdown]
# ## From distances to errors
#
# Take only the first two deliveries. They took 6 and 4 minutes, and we can plot that as one point, (6, 4). The two predictions make a second point, (4, 8).
#
# This is a new kind of picture. Each axis belongs to one *example*: the first delivery's minutes run across, and the second's run up. A perfect app would put its point right on top of the other.
#
# **Predict.** Square the gaps, add, take a root: which distance does RMSE remind you of? And MAE?
#
# **Play.**
#
# - Drag the purple point straight down. Which residual changes in the panel called "Examples"?
# - Divide Manhattan by MAE, and Euclidean by RMSE. Move a point and divide again.

# %%
explore.errors_as_distances()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** RMSE is like the crow's Euclidean distance, and MAE is like the taxi's Manhattan distance. The only extra step is the averaging.
#
# - The second, because the upright axis belongs to example 2.
# - Manhattan is always 2 times MAE. Euclidean is always $\sqrt 2 \approx 1.41$ times RMSE. The 2 is the number of examples.
#
# </details>
#
# **Name it.** With $n$ examples, the two points have $n$ dimensions. We cannot draw them, but the rule holds:
#
# $$\text{RMSE} = \frac{\text{Euclidean}(y, \hat y)}{\sqrt n} \qquad \text{MAE} = \frac{\text{Manhattan}(y, \hat y)}{n}$$
#
# All the right answers make one point, and all the predictions make another. Lowering the error means bringing the two points closer.
#
# By hand, our four deliveries give ${\sqrt{30} / \sqrt 4 \approx 2.74}$ and ${10 / 4 = 2.5}$, just as before.

# %%
from lessons_lib.metrics import euclidean, manhattan

expected = np.array([6, 4, 5, 6])
predicted = np.array([4, 8, 2, 7])

n = len(expected)
print(f"Euclidean / √n: {euclidean(expected, predicted) / np.sqrt(n):.2f}")
print(f"Manhattan / n:  {manhattan(expected, predicted) / n:.2f}")

# %% [markdown]
# ### Exercise 4: a month of deliveries
#
# Last month there were {{month.n}} deliveries. The Euclidean distance between all the real times and all the predicted ones was {{month.euclidean}}, and the Manhattan distance was {{month.manhattan}}. Give the two errors as `(RMSE, MAE)`, to at least two decimal places.

# %% nbgrader={"grade_id": "month", "solution": true}
both_errors = ...

### BEGIN SOLUTION
month = work.given("month")  # the numbers in the question
both_errors = (month.euclidean / np.sqrt(month.n), month.manhattan / month.n)
### END SOLUTION

# %% nbgrader={"grade_id": "month-check", "grade": true, "points": 1}
work.check("month", both_errors)

# %% [markdown]
# ### Is that true?
#
# > "Whatever the residuals, RMSE is never smaller than MAE."
#
# **Predict.** It has held so far. Can you think of two residuals that break it? The cell keeps one at 3, and varies the other.

# %%
for other in [0, 1, 2, 3, 4, 10]:
    residuals = np.array([3, other])
    mae = np.mean(np.abs(residuals))
    rmse = np.sqrt(np.mean(residuals**2))
    print(f"3 and {other}: MAE {mae:.2f}, RMSE {rmse:.2f}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# True, for any number of residuals. The two are equal when all the misses are the same size. Start there, and make one miss larger and another smaller by the same amount. MAE stays put. But the large square gains more area than the small one loses, so RMSE rises. An RMSE far above the MAE tells you that a few misses are much larger than the rest.
#
# </details>
#
# ### Is that true?
#
# > "Squared error is a distance too."
#
# **Predict.** For a distance, a detour is never shorter. In squared error, what does it cost to go from 0 to 2? What if you stop at 1 on the way?

# %%
print("direct:     ", (2 - 0) ** 2)
print("by way of 1:", (1 - 0) ** 2 + (2 - 1) ** 2)

# %% [markdown]
# <details><summary>Answer</summary>
#
# False. The detour costs 2 and the direct trip costs 4, which breaks the rule. So SSE and MSE are good errors, but not distances. The root in RMSE repairs this: both trips then cost 2.
#
# </details>

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Does the choice of error matter?
#
# The laziest app makes the same guess for every delivery. Which guess should it make?
#
# Five deliveries took 2, 3, 4, 6 and, after a puncture, 15 minutes. A value so far from the rest is an **outlier**. The mean of the five is 6. Their **median**, the middle value when they are sorted, is 4.
#
# **Predict.** If the puncture had cost even more time, should the best guess go up?
#
# **Play.** The chart shows both errors for every guess that the app could make.
#
# - Move the purple guess along. Which guess has the lowest RMSE? Which has the lowest MAE?
# - Drag the outlier from 15 out to 20. Which curve's lowest point follows it?
# - In a new cell, try four other times: `explore.one_guess([2, 4, 10, 19])`. What is odd about the bottom of the MAE curve?

# %%
explore.one_guess()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** It depends on the error: yes for RMSE, and no for MAE.
#
# - RMSE is lowest at 6, the mean. MAE is lowest at 4, the median.
# - The bottom of the RMSE curve follows it, from 6 to 7. The bottom of the MAE curve stays at 4.
# - It is flat from 4 to 10. With an even number of examples, all guesses between the middle two tie. The median is then taken to be halfway between them.
#
# </details>
#
# **Name it.** Of all single guesses, the median has the lowest MAE. The mean has the lowest SSE, and so the lowest MSE and RMSE too.
#
# *Why the median?* Raise the guess from 4 to 5. The misses on 6 and 15 each shrink by 1. The misses on 2, 3 and 4 each grow by 1. Three misses grow and only two shrink, so the total gets worse. The same happens if you lower the guess. All that matters is how many examples lie on each side, and not how far away they are.
#
# *Why the mean?* Guess 6, and the residuals are −4, −3, −2, 0 and 9. They add up to 0, as they always do at the mean. Now shift the guess by some amount $d$. Each residual $r$ becomes $r - d$, and its square becomes
#
# $$(r - d)^2 = r^2 - 2dr + d^2$$
#
# Add this up over the five examples. The five $r^2$ terms make the old SSE. The five ${-2dr}$ terms cancel out, because the residuals add up to 0. The five $d^2$ terms make $5d^2$.
#
# The new SSE is therefore the old one plus $5d^2$. So a shift in either direction makes the SSE larger: by 5 for a shift of 1, and by 20 for a shift of 2.

# %%
times = np.array([15, 2, 3, 4, 6])

for guess in [3, 4, 5, 6, 7, 8]:
    residuals = times - guess
    print(f"guess {guess}: SSE {np.sum(residuals**2)}, MAE {np.mean(np.abs(residuals)):.1f}")

# %% [markdown]
# ### Exercise 5: the pull of one delivery
#
# Four deliveries took 2, 3, 4 and 6 minutes, and a fifth was slow. For all five together, the single guess with the lowest RMSE is {{outlier.best}} minutes. How many minutes did the slow one take? You can reason it out, or move example 1 in the explorer.

# %% nbgrader={"grade_id": "outlier", "solution": true}
slowest = ...

### BEGIN SOLUTION
best = work.given("outlier").best  # this must be the mean, so the five times add up to 5 × best
slowest = 5 * best - (2 + 3 + 4 + 6)
### END SOLUTION

# %% nbgrader={"grade_id": "outlier-check", "grade": true, "points": 1}
work.check("outlier", slowest)

# %% [markdown]
# ## Better than a lazy guess?
#
# The café tries a new app, and its SSE on four deliveries is 10. Is that good? To say, we need something to compare it with.
#
# The lazy app is a fair rival. It knows nothing about any order, and always guesses the mean. A simple rival like this is called a **baseline**. Any app worth paying for should beat it.
#
# The four deliveries took 2, 10, 8 and 4 minutes, so the baseline says 6 every time. The new app said 4, 8, 7 and 5.
#
# **Predict.** The new app's misses are half the size of the baseline's. What share of the baseline's squared error does it get rid of?
#
# **Play.** The grey squares are the baseline's, and the blue squares are the new app's. The number called R² compares their totals.
#
# - Make every prediction perfect. What is R²?
# - Put every prediction at 6. What is R² now?
# - Can you push R² below 0?

# %%
explore.against_the_mean()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Three quarters. A square with half the side has a quarter of the area, so 10 is left of the baseline's 40.
#
# - It is 1. All of the baseline's squared error has gone.
# - It is 0. The app has become the baseline, and the two sets of squares match.
# - Yes. Once the blue squares cover more area than the grey ones, R² is negative.
#
# </details>
#
# **Name it.** The share of the baseline's squared error that a model removes is called **R²**. Say "R squared".
#
# $$R^2 = 1 - \frac{\text{SSE of the model}}{\text{SSE of always guessing the mean}}$$
#
# The fraction is the share that is left, and 1 minus the fraction is the share that has gone. By hand, $1 - 10 / 40 = 0.75$.
#
# R² is a score, so for once *higher* is better. It has no units: time the deliveries in seconds, and it is still 0.75. It does not mean that 75% of the predictions are right. Here, none of them is.
#
# ### Is that true?
#
# > "Despite its name, R² can be negative, and the app from the start of this lesson is an example."
#
# **Predict.** That app's SSE was 30, on deliveries that took 6, 4, 5 and 6 minutes. Would always guessing their mean have done better?

# %%
expected = np.array([6, 4, 5, 6])
predicted = np.array([4, 8, 2, 7])

sse_of_model = np.sum((expected - predicted) ** 2)
sse_of_mean = np.sum((expected - np.mean(expected)) ** 2)
print(f"the app's SSE {sse_of_model:g}, the baseline's SSE {sse_of_mean:g}")
print(f"R²: {1 - sse_of_model / sse_of_mean:.2f}")

# %% [markdown]
# <details><summary>Answer</summary>
#
# True. The app that was "exactly right on average" has about eleven times the squared error of the lazy guess. R² is never above 1, but there is no limit to how low it can go.
#
# </details>
#
# So we can answer the opening question at last. The old app is no good: the café would do better with a painted sign that says "about 5 minutes".

# %% [markdown]
# ### Exercise 6: from RMSE to R²
#
# Over one week, an app's RMSE was {{two_rmses.app}} minutes. On the same deliveries, always guessing the mean had an RMSE of {{two_rmses.baseline}} minutes. What is the app's R²? Give at least three decimal places. You do not need to know how many deliveries there were.

# %% nbgrader={"grade_id": "two_rmses", "solution": true}
app_r_squared = ...

### BEGIN SOLUTION
week = work.given("two_rmses")  # each SSE is n × RMSE², and the two n cancel
app_r_squared = 1 - week.app**2 / week.baseline**2
### END SOLUTION

# %% nbgrader={"grade_id": "two_rmses-check", "grade": true, "points": 1}
work.check("two_rmses", app_r_squared)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Choose your measure
#
# No measure is the best for every job. Before you choose, ask what a miss really costs, and what you want to compare. Give each answer in quotes.

# %% [markdown]
# ### Exercise 7 (challenge): the refund
#
# The café makes an offer: 10p back for every minute by which its promise is out, whether early or late. It has tried two apps, one on 50 deliveries and the other on 400. It wants the app that will cost it less in refunds for each delivery. Which measure should decide: {{refunds.options}}?

# %% nbgrader={"grade_id": "refunds", "solution": true}
refund_measure = ...

### BEGIN SOLUTION
refund_measure = ...
### END SOLUTION

# %% nbgrader={"grade_id": "refunds-check", "grade": true, "points": 1}
work.check("refunds", refund_measure)

# %% [markdown]
# ### Exercise 8 (challenge): the angry customer
#
# The offer ends. The owner has noticed that nobody minds a miss of 2 minutes, but a miss of 20 loses a customer for good. She wants one number, in minutes, to pin on the wall each day. It should rise sharply on a day with a disaster. Which should it be: {{disasters.options}}?

# %% nbgrader={"grade_id": "disasters", "solution": true}
wall_measure = ...

### BEGIN SOLUTION
wall_measure = ...
### END SOLUTION

# %% nbgrader={"grade_id": "disasters-check", "grade": true, "points": 1}
work.check("disasters", wall_measure)

# %% [markdown]
# ## Inside the library
#
# You have now built these measures yourself, so you can read the real ones. `show_source` displays the very code that the explorers run.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import mean_absolute_error, r_squared, root_mean_squared_error

show_source(root_mean_squared_error, mean_absolute_error, r_squared)

# %% [markdown]
# As in lesson 01, you can skip the type hints, such as `ArrayLike`, and the docstrings in triple quotes. `@overflow_safe` is the guard against extreme numbers. The work is in the lines after each docstring.
#
# - **`root_mean_squared_error`** is your exercise 2. Read it from the inside out: residuals, square, mean, root. The library's `residuals` checks that the two lists match, and subtracts them.
# - **`mean_absolute_error`** is your exercise 3: residuals, drop the signs, mean.
#
# **`r_squared`** is your exercise 6. Line by line:
#
# 1. `as_varying_target` refuses a target that never varies. The baseline would be perfect, and we would divide by 0.
# 2. `error` is the model's RMSE.
# 3. `error_of_the_mean` is the baseline's RMSE. `centred` subtracts the mean from every value, which leaves the baseline's residuals. Comparing those with a row of zeros, made by `np.zeros_like`, gives their RMSE.
# 4. `ratio` is one RMSE divided by the other.
# 5. Its square is the share of the squared error that is left, and R² is 1 minus that.

# %% [markdown]
# ## The same in scikit-learn
#
# scikit-learn is imported as `sklearn`. It too takes the right answers first, and calls them `y_true`. Its name for R² is `r2_score`. Here are the new app's four deliveries.

# %%
from sklearn import metrics

y_true = [2, 10, 8, 4]
y_pred = [4, 8, 7, 5]

ours = root_mean_squared_error(y_true, y_pred)
print(f"RMSE: ours {ours:.2f}, theirs {metrics.root_mean_squared_error(y_true, y_pred):.2f}")

ours = mean_absolute_error(y_true, y_pred)
print(f"MAE:  ours {ours:.2f}, theirs {metrics.mean_absolute_error(y_true, y_pred):.2f}")

ours = r_squared(y_true, y_pred)
print(f"R²:   ours {ours:.2f}, theirs {metrics.r2_score(y_true, y_pred):.2f}")

# %% [markdown]
# ## Summary
#
# | Measure | What it does with the residuals | The old app | Units | Best single guess | Use it when |
# |---|---|---|---|---|---|
# | SSE | square, add | 30 | target's, squared | mean | you compare models on the same examples |
# | MSE | square, average | 7.5 | target's, squared | mean | the number of examples varies |
# | RMSE | square, average, take the root | 2.74 | target's | mean | large misses hurt most |
# | MAE | drop the signs, average | 2.5 | target's | median | every minute costs the same |
# | R² | compare their SSE with the mean's | −9.91 | none | mean | you ask "is it better than a lazy guess?" |
#
# On the same examples, SSE, MSE, RMSE and R² always agree about which of two models is better. MAE can disagree.

# %%
work.summary()

# %% [markdown]
# You can subtract minutes, but not "tea" from "coffee". Targets that are categories need measures of their own.
#
# **Next:** {{lesson.next}}
