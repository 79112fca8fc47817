# %% [markdown]
# # 06 · How does a machine learn a line?
#
# The café of lesson 03 wants a better app. It has noted how far five deliveries went and how long they took. Now an order comes in from 1.8 km away. What should the app promise?
#
# Nobody will tell it the rule. It will start with a bad one, measure its error, and keep making that error smaller. Much of machine learning works in just this way.
#
# **In about 45 minutes you will learn to**
#
# - fit a line by hand, by small steps downhill, and by an exact formula;
# - choose a learning rate, and recognise one that is too high;
# - spot overfitting, and use training, validation and test data for their three different jobs.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import learning_a_line as explore

work = Workbook("06_learning_a_line")

# %% [markdown]
# ## A model with two knobs
#
# Our one feature, $x$, is the distance, and the target, $y$, is the time. Predicting a quantity like this is called **regression**. Our model is a straight line:
#
# $$\hat y = \text{slope} \times x + \text{intercept}$$
#
# The **slope** is the minutes added by each kilometre. The **intercept** is the prediction at 0 km: the time to pack the order. The model of lesson 00 had one parameter, and this one has these two. Here is a guess at them:

# %%
x = np.array([0.5, 1, 1.5, 2, 2.5])  # kilometres
y = np.array([3, 5, 5, 8, 9])  # minutes

slope, intercept = 2, 1
predicted = slope * x + intercept
print("predicted:", predicted)

# %% [markdown]
# To train a model, or **fit** it, is to choose parameters that make its loss low. Our loss is the MSE, the mean of the squared residuals.
#
# **Predict.** Can some line bring the loss on these five deliveries down to 0?
#
# <details><summary>Answer</summary>
#
# No. It would have to pass through all five points. Two different distances both took 5 minutes, so it would have to be level, and then it would miss the other three.
#
# </details>
#
# **Play.** On the right is a map, on which each point stands for a whole line. Like a contour on a walker's map, each ring joins points of equal loss, and its number is that loss.
#
# - Drag the purple diamond along the ring marked 8. The line swings a long way. Does its loss change much?
# - Walk to the star. What are the slope and the intercept there?
# - Drag one example far from the rest. What happens to the star?

# %%
explore.fit_by_hand()

# %% [markdown]
# **Name it.** The map shows the **loss surface**, a landscape whose height at each point is the loss of that line:
#
# $$\text{loss} = \frac{1}{n}\sum_i \big(y_i - (\text{slope} \times x_i + \text{intercept})\big)^2$$
#
# The examples shape the landscape, and training is a search for its lowest point. By hand, our guess of slope 2 and intercept 1 leaves residuals of 1, 2, 1, 3 and 3, so its loss is $(1 + 4 + 1 + 9 + 9) / 5 = 4.8$.

# %%
residuals = y - predicted
print("residuals:", residuals)
print(f"loss: {np.mean(residuals**2):.2f}")

# %% [markdown]
# ### Exercise 1: the loss of a line
#
# Write a function that gives the loss of any line on any examples. `slope` and `intercept` are numbers, and `x` and `y` are NumPy arrays. Use only those four: `predicted` and `residuals`, above, belong to our one guess.


# %% nbgrader={"grade_id": "loss", "solution": true}
def my_loss(slope, intercept, x, y):
    return ...


### BEGIN SOLUTION
def my_loss(slope, intercept, x, y):
    predicted = slope * x + intercept
    return np.mean((y - predicted) ** 2)


### END SOLUTION

# %% nbgrader={"grade_id": "loss-check", "grade": true, "points": 1}
work.check("loss", my_loss)

# %% [markdown]
# ## Walking downhill in fog
#
# You could see the whole map. A model with a million parameters has far too many settings to map. But even in fog you can feel which way the ground falls, take a step that way, and feel again. The steeper the ground, the longer the step. A number called the **learning rate** scales every step.
#
# **Predict.** Will a higher learning rate always reach the bottom sooner?
#
# <details><summary>Answer</summary>
#
# Only up to a point. Too long a step crosses the valley and lands higher up on the other side. The ground is steeper there, so the next step is longer still.
#
# </details>
#
# **Play.** The walk starts at the grey point, which you can drag. A triangle on the right marks a loss too large to show.
#
# - Slide the steps from 0 to 60. Where does the walk slow down?
# - Raise the learning rate to 0.25. What shape is the trail?
# - Leave the steps at 60, and go on raising the rate. What is the first rate at which the walk runs away from the star?

# %%
explore.walk_downhill()

# %% [markdown]
# **Name it.** This is **gradient descent**. It hurries down the steep sides of the valley, and crawls along its floor. At a high rate it zigzags from side to side, and here, from 0.28 upwards, it **diverges**: the loss grows without end.
#
# The **gradient** has one number for each parameter. It says how fast the loss rises as that parameter rises. Each step goes the opposite way:
#
# $$\text{new parameter} = \text{parameter} - \text{rate} \times \text{its gradient}$$
#
# You can feel a gradient by nudging. Raise the intercept of our guess a tiny amount, and divide the change in the loss by the size of the nudge:

# %%
nudge = 0.0001
before = np.mean((y - predicted) ** 2)
after = np.mean((y - (predicted + nudge)) ** 2)
print(f"gradient for the intercept: {(after - before) / nudge:.2f}")

# %% [markdown]
# It is negative, so raising the intercept *lowers* the loss. That makes sense, because every prediction was too low. Calculus gives both gradients without nudging, and you can take its results on trust:
#
# $$\text{for the slope: } {-2} \times \text{mean}(\text{residual} \times x) \qquad \text{for the intercept: } {-2} \times \text{mean}(\text{residual})$$
#
# By hand, our residuals have a mean of 2, which gives the same −4. At a rate of 0.1, the intercept moves from 1 to $1 - 0.1 \times (-4) = 1.4$. The explorer shows the same sum for its own line, as **Next intercept**.

# %%
by_slope = -2 * np.mean(residuals * x)
by_intercept = -2 * np.mean(residuals)
print(f"gradient: {by_slope:.2f} for the slope, {by_intercept:.2f} for the intercept")

# %% [markdown]
# ### Exercise 2: a walker who climbs
#
# This function should take one step and give back the new slope and intercept. But its loss goes up, however small the rate. Fix the bug.
#
# To watch it walk, before and after your fix, run `explore.walk_downhill(step=my_step)` in a new cell.


# %% nbgrader={"grade_id": "downhill", "solution": true}
def my_step(slope, intercept, x, y, rate):
    residuals = y - (slope * x + intercept)
    by_slope = -2 * np.mean(residuals * x)
    by_intercept = -2 * np.mean(residuals)
    return slope + rate * by_slope, intercept + rate * by_intercept


### BEGIN SOLUTION
def my_step(slope, intercept, x, y, rate):
    residuals = y - (slope * x + intercept)
    by_slope = -2 * np.mean(residuals * x)
    by_intercept = -2 * np.mean(residuals)
    return slope - rate * by_slope, intercept - rate * by_intercept  # the gradient points uphill


### END SOLUTION

# %% nbgrader={"grade_id": "downhill-check", "grade": true, "points": 1}
work.check("downhill", my_step)

# %% [markdown]
# ### Exercise 3: just fast enough
#
# In the explorer above, set the first slope to {{pace.slope}}, the first intercept to {{pace.intercept}} and the steps to {{pace.steps}}. What is the *smallest* learning rate on the slider that brings the loss below {{pace.goal}}?

# %% nbgrader={"grade_id": "pace", "solution": true}
smallest_rate = ...

### BEGIN SOLUTION
from lessons_lib.models import gradient_descent

task = work.given("pace")  # try each rate in turn, as you would with the slider
km, minutes = np.array([0.5, 1, 1.5, 2, 2.5]), np.array([3, 5, 5, 8, 9])
for smallest_rate in np.arange(1, 35) / 100:
    last = list(gradient_descent(km, minutes, smallest_rate, (task.slope, task.intercept), task.steps))[-1]
    if np.mean((minutes - last.predict(km)) ** 2) < task.goal:
        break
### END SOLUTION

# %% nbgrader={"grade_id": "pace-check", "grade": true, "points": 1}
work.check("pace", smallest_rate)

# %% [markdown]
# Learning is that one step in a loop. Here is the code that drives the explorer. `yield` hands back each line as soon as it is found, and then carries on. The functions named `as_...` only check the input.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.models import gradient_descent

show_source(gradient_descent)

# %% [markdown]
# ## Straight to the bottom
#
# **Predict.** At the very bottom of the valley the ground is level, so both gradients are 0. What must the mean of the residuals be there?
#
# <details><summary>Answer</summary>
#
# Zero, because the gradient for the intercept is −2 times that mean. The best line's misses above and below it balance exactly.
#
# </details>
#
# **Name it.** Set both gradients to 0, and algebra gives the **least squares** line in one go. With $\bar x$ and $\bar y$ for the means:
#
# $$\text{slope} = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} \qquad \text{intercept} = \bar y - \text{slope} \times \bar x$$
#
# By hand, the means are 1.5 and 6. The top is $3 + 0.5 + 0 + 1 + 3 = 7.5$ and the bottom is $1 + 0.25 + 0 + 0.25 + 1 = 2.5$. So the slope is 3, and the intercept is $6 - 3 \times 1.5 = 1.5$.

# %%
dx, dy = x - np.mean(x), y - np.mean(y)
slope = np.sum(dx * dy) / np.sum(dx**2)
intercept = np.mean(y) - slope * np.mean(x)
print(f"slope {slope:.2f}, intercept {intercept:.2f}")
print(f"1.8 km takes {slope * 1.8 + intercept:.1f} minutes")

# %% [markdown]
# That is the star on the map, and the app should promise about 7 minutes. Why walk at all, then? Because many models, neural networks among them, have no such formula, but do have a gradient.
#
# The library's `fit_line` checks its input, and then uses the same formula. Its `centred` takes off the mean:

# %%
from lessons_lib.models import fit_line

show_source(fit_line)

# %% [markdown]
# ### Exercise 4: the best line by hand
#
# Three deliveries went `{{exact.x}}` km and took `{{exact.y}}` minutes. Use the formula to find the least squares line. Give it as `(slope, intercept)`, to at least two decimal places. Do not round the slope before you use it.

# %% nbgrader={"grade_id": "exact", "solution": true}
best_line = ...

### BEGIN SOLUTION
trips = work.given("exact")  # the numbers in the question
km_off, minutes_off = trips.x - np.mean(trips.x), trips.y - np.mean(trips.y)
best_slope = np.sum(km_off * minutes_off) / np.sum(km_off**2)
best_line = (best_slope, np.mean(trips.y) - best_slope * np.mean(trips.x))
### END SOLUTION

# %% nbgrader={"grade_id": "exact-check", "grade": true, "points": 1}
work.check("exact", best_line)

# %% [markdown]
# ## Learning too well
#
# The wait at the café's counter rises and falls through the day, so it needs a curve. A **polynomial** adds powers of $x$ to the line, as in $a + bx + cx^2$. The highest power is its **degree**. Degree 0 is a level line, and degree 1 is any line. Each degree after that brings one more parameter, and allows one more bend.
#
# The examples that a model is fitted to are its **training data**. We have 12, made up for this lesson. We also hold back 30 more, which the fit never sees. Examples held back for comparing models are **validation data**.
#
# ### Is that true?
#
# > "The model with the lower training error is the better model."
#
# **Predict.** Degree 11 has 12 parameters, enough to pass through all 12 training examples. How will it do on the other 30?
#
# <details><summary>Answer</summary>
#
# Terribly. To hit every training example it has to swing wildly between them and beyond them.
#
# </details>
#
# **Play.** In the chart, a hollow triangle marks an error too large to show.
#
# - Raise the degree from 0 to 11. Does the training error ever rise? Where does the validation error turn?
# - Drag one black example up a little at degree 3, and again at degree 11. Which curve would you trust?

# %%
explore.bendy_curves()

# %% [markdown]
# **Name it.** The claim is false. Every example is part pattern and part **noise**: luck that will not repeat. A model that learns the noise is **overfitting**: it does better on its training data, and worse on new data, than a simpler one. A model too stiff to follow the pattern is **underfitting**, and does badly on both.
#
# What we want is to **generalise**: to do well on examples never seen. Here are the explorer's data again: the same `seed` always makes the same random examples. NumPy's `Polynomial.fit` finds the least squares curve, which you can then call like a function.

# %%
from numpy.polynomial import Polynomial

from lessons_lib.data import noisy_curve
from lessons_lib.metrics import root_mean_squared_error as rmse

x_train, y_train = noisy_curve(12, seed=6)
x_valid, y_valid = noisy_curve(30, seed=7)

for degree in [1, 3, 11]:
    curve = Polynomial.fit(x_train, y_train, degree)
    seen, unseen = rmse(y_train, curve(x_train)), rmse(y_valid, curve(x_valid))
    print(f"degree {degree:2}: training RMSE {seen:.2f}, validation RMSE {unseen:.2f}")

# %% [markdown]
# Degree 1 underfits, degree 11 overfits, and degree 3 is the one to choose. The fit itself could never have told us that, because a higher degree can always match the training error of a lower one. A setting that you choose from outside the fit, such as the degree or the learning rate, is a **hyperparameter**.
#
# ### Exercise 5: another café
#
# Run `explore.bendy_curves(seed={{choose.seed}})` in a new cell, to get another café's waiting times. Without moving any example, decide which degree to use. Give `(degree, its validation RMSE)`.

# %% nbgrader={"grade_id": "choose", "solution": true}
chosen = ...

### BEGIN SOLUTION
cafe = work.given("choose")  # the explorer's points: x is column 0, and y is column 1
scores = []
for degree in range(12):
    curve = np.polynomial.Polynomial.fit(cafe.training[:, 0], cafe.training[:, 1], degree)
    scores.append(np.sqrt(np.mean((cafe.validation[:, 1] - curve(cafe.validation[:, 0])) ** 2)))
chosen = (np.argmin(scores), min(scores))  # argmin gives the position of the lowest
### END SOLUTION

# %% nbgrader={"grade_id": "choose-check", "grade": true, "points": 1}
work.check("choose", chosen)

# %% [markdown]
# ## One honest score
#
# **Predict.** We tried twelve degrees and kept the one with the lowest validation RMSE, 0.81. Is that a fair estimate of its error on tomorrow's customers?
#
# <details><summary>Answer</summary>
#
# It tends to be too hopeful. The winner of a contest is partly good and partly lucky, and its luck on those 30 examples will not carry over.
#
# </details>
#
# **Name it.** So we keep a third set, the **test data**, locked away until every choice is made, and use it once. Think of an exam. Training data is the homework, validation data is the mock exam, and test data is the real one. If you change the model after seeing its test score, the test has become another mock.

# %%
x_test, y_test = noisy_curve(30, seed=8)

final = Polynomial.fit(x_train, y_train, 3)
print(f"test RMSE: {rmse(y_test, final(x_test)):.2f}")

# %% [markdown]
# The number to report is 1.11 minutes. It has luck in it too: other sets of 30 mostly give between 0.7 and 1.1, so this one was unlucky. But its luck played no part in our choice, and could have gone either way.
#
# With real data you cannot make up more examples. Instead you share out the ones that you have before fitting anything, usually at random: say 60% for training, 20% for validation and 20% for the test.
#
# ## The same in scikit-learn
#
# scikit-learn calls the least squares line `LinearRegression`, and its slope `coef_`. It wants a table with a column for each feature, so `x.reshape(-1, 1)` stands our distances up as one column. The walk, the formula and scikit-learn all arrive at the same line.

# %%
from sklearn.linear_model import LinearRegression

walked = list(gradient_descent(x, y, rate=0.2, steps=300))[-1]  # [-1] is the last line
solved = fit_line(x, y)
theirs = LinearRegression().fit(x.reshape(-1, 1), y)

print(f"gradient descent: slope {walked.slope:.3f}, intercept {walked.intercept:.3f}")
print(f"exact formula:    slope {solved.slope:.3f}, intercept {solved.intercept:.3f}")
print(f"scikit-learn:     slope {theirs.coef_[0]:.3f}, intercept {theirs.intercept_:.3f}")

# %% [markdown]
# ## Summary
#
# | Idea | What it means | In this lesson |
# |---|---|---|
# | Training | choosing parameters that lower a loss | slope 3 and intercept 1.5 give the lowest MSE |
# | Gradient descent | repeated steps against the gradient | slow at a low rate, diverges at a high one |
# | Underfitting | too stiff to learn the pattern | degree 1 |
# | Overfitting | learning the noise as well | degree 11 |
# | Training data | sets the parameters | RMSE 0.43 at degree 3 |
# | Validation data | chooses between models | RMSE 0.81, the lowest of any degree |
# | Test data | gives one final score | RMSE 1.11 |

# %%
work.summary()

# %% [markdown]
# **Next:** a model that takes no steps downhill, and predicts from distances alone, in [07 · Nearest neighbours](07_nearest_neighbors.ipynb).
