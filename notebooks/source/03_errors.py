# %% [markdown]
# # 03 · How wrong is a prediction?
#
# A café's app promises how many minutes each delivery will take. Today one coffee came 2 minutes late, one 4 minutes early, one 3 late and one 1 early. On average, the app is exactly right. Is it any good?
#
# A machine learns by making one number smaller, so that number had better say how wrong it really is. Such a number is called an **error**, and you can build one from a distance. Lesson 00's loss, the average miss, was one.
#
# **In about 40 minutes you will learn to**
#
# - work out four errors, called SSE, MSE, RMSE and MAE, and say what each is for;
# - turn a distance into an error;
# - say how the choice of error changes which prediction is best.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import errors as explore

work = Workbook("03_errors")

# %% [markdown]
# ## Expected and predicted
#
# Each delivery is one example, and its time in minutes is the target.
#
# Every example has two numbers. The expected value, $y$, is the right answer: the time that the delivery really took. (Statisticians call it the *observed* value.) The **predicted** value, $\hat y$ (say "y hat"), is the app's answer. Their difference, $y - \hat y$, is the **residual**. It is positive when the prediction was too low.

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
# <details><summary>Answer</summary>
#
# Both score 0. Late deliveries cancel early ones, so the sum cannot tell this app from a perfect one.
#
# </details>
#
# **Play.** Drag a purple diamond, or pick a prediction and move its slider. Each residual has a square standing on it.
#
# - Make the predictions worse, while keeping the sum of the residuals at 0.
# - Now try to bring the sum of the *squares* to 0. How many ways are there?
# - Double one residual. What happens to its square?

# %%
explore.residual_squares()

# %% [markdown]
# **Name it.** The claim is false, and squaring is one cure. A square is never negative, so nothing cancels, and only perfect predictions score 0. The total area is the **sum of squared errors** (in such names, "error" means one residual):
#
# $$\text{SSE} = \sum_i (y_i - \hat y_i)^2$$
#
# Here $i$ counts through the examples. By hand, $2^2 + (-4)^2 + 3^2 + (-1)^2 = 30$. Twice the miss makes four times the area, so large misses count for much more: the second delivery alone supplies 16 of the 30.

# %%
squares = residuals**2
print("sum of residuals:", np.sum(residuals))
print("SSE:", np.sum(squares))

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
# <details><summary>Answer</summary>
#
# Saturday's is roughly ten times as large, because it adds up ten times as many squares.
#
# </details>
#
# **Play.** These made-up residuals all come from one app, which gets neither better nor worse.
#
# - Slide from 10 examples up to 100. Does the total ever fall?
# - Watch the average. Where does it jump about, and where does it settle?

# %%
explore.more_examples()

# %% [markdown]
# **Name it.** SSE mixes up how bad the predictions are with how many there are. Divide by the number of examples, $n$, and you have the average square. This is the **mean squared error**:
#
# $$\text{MSE} = \frac{\text{SSE}}{n} = \frac{1}{n}\sum_i (y_i - \hat y_i)^2$$
#
# By hand, our four deliveries give $30 / 4 = 7.5$. MSE lets you compare days of different sizes, though an MSE from only a few examples owes a lot to luck. `np.mean` adds and divides in one go:

# %%
mse = np.mean(squares)
print("MSE:", mse)

# %% [markdown]
# ## Back to minutes
#
# The MSE is 7.5, but 7.5 what? We multiplied minutes by minutes, so it is in *square minutes*, which no customer has ever waited for.
#
# **Predict.** Another app misses every delivery by exactly 3 minutes. What is its MSE? How would you get the 3 back?
#
# <details><summary>Answer</summary>
#
# Every square has area 9, so the MSE is 9. Its square root, 3, is the side of the average square.
#
# </details>
#
# **Play.** The square on the right has the average area of the other four.
#
# - Make every prediction miss by 3, some too high and some too low.
# - Make three predictions perfect, and let the fourth miss by 4. Is the side 1, the average miss?

# %%
explore.average_square()

# %% [markdown]
# **Name it.** The side of the average square is the **root mean squared error**:
#
# $$\text{RMSE} = \sqrt{\text{MSE}} = \sqrt{\frac{1}{n}\sum_i (y_i - \hat y_i)^2}$$
#
# By hand, $\sqrt{7.5} \approx 2.74$ minutes. RMSE is in the target's own units, so you can read it as the size of a typical miss, with large misses counting extra. On the same examples, SSE, MSE and RMSE always agree about which of two apps is better.

# %%
print(f"RMSE: {np.sqrt(mse):.2f} minutes")

# %% [markdown]
# ### Exercise 2: root, mean, square
#
# Put the steps together in one function. `expected` and `predicted` arrive as NumPy arrays of the same length.
#
# Then run `explore.average_square(error=my_rmse)` in a new cell. Your result becomes the side of a dashed square, which should fit the average square exactly.


# %% nbgrader={"grade_id": "rmse", "solution": true}
def my_rmse(expected, predicted):
    return ...


### BEGIN SOLUTION
def my_rmse(expected, predicted):
    return np.sqrt(np.mean((expected - predicted) ** 2))


### END SOLUTION

# %% nbgrader={"grade_id": "rmse-check", "grade": true, "points": 1}
work.check("rmse", my_rmse)

# %% [markdown]
# ### Is that true?
#
# > "RMSE lies in the same range as the target."
#
# **Predict.** Three bags of coffee beans weigh about 1,000 grams each, and each prediction is 1 gram out. Is the RMSE near 1,000?
#
# <details><summary>Answer</summary>
#
# No, it is 1 gram. RMSE has the target's *units*, but its size is the size of the misses. Whether 1 gram is good depends on the job: it is fine for a bag, and useless for a single bean.
#
# </details>

# %%
from lessons_lib.metrics import root_mean_squared_error

print(f"RMSE: {root_mean_squared_error([990, 1000, 1010], [991, 999, 1011]):g}")

# %% [markdown]
# ## Errors without squares
#
# Squaring is not the only way to stop residuals cancelling. You can simply drop their signs, as the taxi did with its gaps, and then average.
#
# **Predict.** One app misses four deliveries by 1 minute each. Another gets three exactly right and misses one by 4 minutes. Which is better by RMSE? Which has the smaller average miss?
#
# <details><summary>Answer</summary>
#
# RMSE prefers the first app, which scores 1 minute against the second's 2. Their average misses tie, at 1 minute.
#
# </details>
#
# **Name it.** The average miss is the **mean absolute error**:
#
# $$\text{MAE} = \frac{1}{n}\sum_i |y_i - \hat y_i|$$
#
# By hand, $(2 + 4 + 3 + 1) / 4 = 2.5$ minutes. Every minute counts the same, whether it belongs to a small miss or a large one.

# %%
sizes = np.abs(residuals)
print(sizes, "have a mean of", np.mean(sizes))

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
# Take only the first two deliveries. Their expected values, (6, 4), can be the coordinates of one point. Their predictions, (4, 8), are another. Each axis now belongs to one *example*.
#
# **Predict.** Square the gaps, add, take a root: which distance does RMSE remind you of? And MAE?
#
# <details><summary>Answer</summary>
#
# RMSE is like the crow's Euclidean distance, and MAE is like the taxi's Manhattan distance. The only extra step is the averaging.
#
# </details>
#
# **Play.**
#
# - Drag the purple point straight down. Which residual changes on the left?
# - Divide Manhattan by MAE, and Euclidean by RMSE. Move a point and divide again.
# - Can you make RMSE equal to MAE? Can you make it smaller?

# %%
explore.errors_as_distances()

# %% [markdown]
# **Name it.** Manhattan is always 2 times MAE, and Euclidean is $\sqrt 2 \approx 1.41$ times RMSE. The 2 is the number of examples. With $n$ examples, the two points have $n$ dimensions, and
#
# $$\text{RMSE} = \frac{\text{Euclidean}(y, \hat y)}{\sqrt n} \qquad \text{MAE} = \frac{\text{Manhattan}(y, \hat y)}{n}$$
#
# So to lower an error is to move one point, the predictions, towards another, the truth. RMSE is never below MAE, and they are equal only when all the misses are the same size. By hand, our four deliveries give ${\sqrt{30} / \sqrt 4 \approx 2.74}$ and $10 / 4 = 2.5$, as before:

# %%
from lessons_lib.metrics import euclidean, manhattan

n = len(expected)
print(f"Euclidean / √n: {euclidean(expected, predicted) / np.sqrt(n):.2f}")
print(f"Manhattan / n:  {manhattan(expected, predicted) / n:.2f}")

# %% [markdown]
# ### Exercise 4: a month of deliveries
#
# Last month there were {{month.n}} deliveries. The Euclidean distance between all the expected times and all the predicted ones was {{month.euclidean}}, and the Manhattan distance was {{month.manhattan}}. Give the two errors as `(RMSE, MAE)`, to at least two decimal places.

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
# > "Squared error is a distance too."
#
# **Predict.** Lesson 02 set a rule for every distance: a detour is never shorter than going direct. In squared error, what does it cost to go from 0 to 2? What if you stop at 1 on the way?
#
# <details><summary>Answer</summary>
#
# Going direct costs $2^2 = 4$, and stopping costs $1^2 + 1^2 = 2$. That breaks the rule, so SSE and MSE are not distances, though they are good errors. The root in RMSE repairs this.
#
# </details>

# %%
from lessons_lib.metrics import mean_squared_error

for name, error in [("MSE", mean_squared_error), ("RMSE", root_mean_squared_error)]:
    print(f"{name}: direct {error([0], [2]):g}, by way of 1: {error([0], [1]) + error([1], [2]):g}")

# %% [markdown]
# ## Does the choice of error matter?
#
# The simplest app makes the same guess for every delivery. Five deliveries took 2, 3, 4, 6 and, after a puncture, 15 minutes. A value so far from the rest is an **outlier**. Their mean is 6. Their **median**, the middle value when they are sorted, is 4.
#
# **Predict.** If the puncture had cost even more time, should the best guess go up?
#
# <details><summary>Answer</summary>
#
# It depends on the error. The guess with the lowest RMSE goes up. The guess with the lowest MAE stays at 4.
#
# </details>
#
# **Play.**
#
# - Move the purple guess to the bottom of the RMSE curve, then to the bottom of the MAE curve.
# - Drag the outlier, example 1, out to 20. Which bottom follows it?
# - In a new cell, try four other numbers: `explore.one_guess([2, 4, 10, 19])`. What is odd about the bottom of the MAE curve?

# %%
explore.one_guess()

# %% [markdown]
# **Name it.** The mean has the lowest squared error, and the median has the lowest absolute error. To see why for MAE, raise the guess from 4 to 5. Two misses shrink by 1 and three grow by 1, however far away the outlier is. With an even number of examples, all guesses between the middle two tie, and the median is taken to be halfway between them.
#
# Use RMSE when one large miss is worse than several small ones with the same total. Use MAE when every minute costs the same, or when a few freak values should not steer the answer.

# %%
from lessons_lib.metrics import mean_absolute_error

times = np.array([15, 2, 3, 4, 6])
for guess in [np.mean(times), np.median(times)]:
    same = np.full(5, guess)  # five copies of the guess
    rmse, mae = root_mean_squared_error(times, same), mean_absolute_error(times, same)
    print(f"guess {guess:g}: RMSE {rmse:.2f}, MAE {mae:.2f}")

# %% [markdown]
# ### Exercise 5: the pull of one delivery
#
# Reset the explorer with the five deliveries. Move example 1, and no other, until the bottom of the RMSE curve is at a guess of {{outlier.best}} minutes. How many minutes does example 1 take now?

# %% nbgrader={"grade_id": "outlier", "solution": true}
slowest = ...

### BEGIN SOLUTION
best = work.given("outlier").best  # this must be the mean, so the five times add up to 5 × best
slowest = 5 * best - (2 + 3 + 4 + 6)
### END SOLUTION

# %% nbgrader={"grade_id": "outlier-check", "grade": true, "points": 1}
work.check("outlier", slowest)

# %% [markdown]
# ## The same in scikit-learn
#
# scikit-learn is imported as `sklearn`. Its MSE, RMSE and MAE have the same names as ours, and take the expected values first. On our four deliveries, they agree with what you worked out by hand.

# %%
from sklearn import metrics

for name, ours, theirs in [
    ("MSE", mean_squared_error, metrics.mean_squared_error),
    ("RMSE", root_mean_squared_error, metrics.root_mean_squared_error),
    ("MAE", mean_absolute_error, metrics.mean_absolute_error),
]:
    a, b = ours(expected, predicted), theirs(expected, predicted)
    print(f"{name}: ours {a:.2f}, scikit-learn's {b:.2f}")

# %% [markdown]
# ## Summary
#
# | Error | What it does with the residuals | Our four deliveries | Units | From a distance | Best single guess |
# |---|---|---|---|---|---|
# | SSE | square, add | 30 | target's, squared | Euclidean² | mean |
# | MSE | square, average | 7.5 | target's, squared | Euclidean² / $n$ | mean |
# | RMSE | square, average, take the root | 2.74 | target's | Euclidean / $\sqrt n$ | mean |
# | MAE | drop the signs, average | 2.5 | target's | Manhattan / $n$ | median |

# %%
work.summary()

# %% [markdown]
# **Next:** you can subtract minutes, but not "tea" from "coffee". Targets that are categories need measures of their own, in [04 · Entropy and Gini](04_entropy_and_gini.ipynb).
