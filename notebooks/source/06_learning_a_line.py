# %% [markdown]
# # 06 · How does a machine learn a line?
#
# The café of lesson 03 wants a better app. It has noted how far five deliveries went, and how long they took. Now an order comes in from 1.8 km away. What should the app promise?
#
# Nobody will tell the app the rule. It will start with a bad one, measure its error, and keep making that error smaller. Much of machine learning works in just this way, and by the end of this lesson you will have written the code that does it.
#
# **In about {{lesson.minutes}} minutes (an estimate, with places to stop) you will learn to**
#
# - fit a line by hand, and by an exact formula;
# - write a training loop that finds the line by small steps downhill;
# - spot a model that has learned its examples too well, and give it an honest score.
#
# **Do you remember?** Answer in your head, then click the question.
#
# <details><summary>What is a parameter, and what is a loss?</summary>
#
# A parameter is an adjustable number in a model: a knob. A loss says how wrong the model is. Training turns the knobs to lower the loss.
#
# </details>
#
# <details><summary>A delivery took 8 minutes, and the app said 5. What is the residual?</summary>
#
# Expected minus predicted: $8 - 5 = 3$. It is positive because the prediction was too low.
#
# </details>
#
# <details><summary>How do you get from residuals to the MSE, and on to the RMSE?</summary>
#
# Square the residuals and take their mean: that is the MSE. Its square root is the RMSE.
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import learning_a_line as explore

work = Workbook("06_learning_a_line")

# %% [markdown]
# ## A model with two knobs
#
# Our one feature, $x$, is the distance in kilometres. The target, $y$, is the time in minutes. Predicting a quantity like this is called **regression**.
#
# A delivery has two parts. First the order is packed, which takes the same time wherever it is going. Then it travels, and each kilometre adds a few minutes. That makes a straight line:
#
# $$\hat y = \text{slope} \times x + \text{intercept}$$
#
# The **slope** is the minutes added by each kilometre. The **intercept** is the prediction at 0 km: the packing time. These are the model's two parameters.
#
# Let us guess a slope of 2 and an intercept of 1, and see how we do.

# %%
x = np.array([0.5, 1, 1.5, 2, 2.5])  # kilometres
y = np.array([3, 5, 5, 8, 9])  # minutes

predicted = 2 * x + 1
residuals = y - predicted
print("predicted:", predicted)
print("residuals:", residuals)

# %% [markdown]
# Every prediction is too low. Our loss will be the MSE, so this guess scores $(1 + 4 + 1 + 9 + 9) / 5 = 4.8$.
#
# To **fit** a model is to train it: to choose parameters that make its loss low.

# %% [markdown]
# ## A map of every line
#
# In lesson 00 there was one knob, and the loss at every setting made a curve. With two knobs we need a map. Going across the map changes the slope, and going up it changes the intercept. So each *point* on the map stands for a whole *line*.
#
# Think of the loss as the height of the ground at that point. A walker's map shows height with rings, called contours, and so does ours. All the points on one ring have the same loss, which is written on the ring.
#
# **Predict.** Can some line bring the loss on these five deliveries down to 0?
#
# **Play.** The purple diamond on the map is the purple line in the other panel.
#
# - Drag the diamond straight up, then straight across. What does the line do each time?
# - Drag it along the ring marked 8. Does the loss change much?
# - Walk to the star. What are the slope and the intercept there?
# - Drag one delivery far from the rest. What happens to the star?

# %%
explore.fit_by_hand()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** No. The line would have to pass through all five points, and they are not in line. The lowest possible loss is 0.3.
#
# - Going up raises the intercept, which lifts the whole line. Going across raises the slope, which tilts it.
# - It stays near 8, although the line swings a long way. Very different lines can be equally wrong.
# - The slope is 3 and the intercept is 1.5. The star is the lowest point of the valley.
# - It moves, and the rings move with it. The examples shape the whole landscape.
#
# </details>
#
# **Name it.** The landscape is called the **loss surface**. Training is a search for its lowest point. Its height at any slope and intercept is the MSE of that line:
#
# $$\text{loss} = \frac{1}{n}\sum_i \big(y_i - (\text{slope} \times x_i + \text{intercept})\big)^2$$
#
# Read it from the inside out. Predict, subtract, square, and take the mean.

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
# ## Which way is down?
#
# You found the star because you could see the whole map. A machine has no map. It could try every setting, as it did in lesson 00, but only for a tiny model. With 100 settings for each knob, two knobs make ${100 \times 100}$ combinations. Ten knobs make $100^{10}$. Even at a billion tries a second, that would take thousands of years.
#
# So the machine is like a walker in thick fog. It cannot see the valley. But it can feel which way the ground tilts under its feet.
#
# Start with one knob. Hold the slope at 2, and change only the intercept.
#
# **Predict.** At an intercept of 1, every prediction is too low. If you raise the intercept a little, will the loss rise or fall?
#
# **Play.** The curve is the loss at every intercept. The short straight line shows the tilt of the ground where you stand, and the number called "gradient" measures that tilt.
#
# - Slide the intercept to 0, and then to 6. When is the gradient negative, and when is it positive?
# - Slide towards the bottom. What happens to the size of the gradient?

# %%
explore.feel_the_ground()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** It falls, because lifting the line shrinks every miss.
#
# - It is −6 at an intercept of 0, where the ground falls as the intercept grows. It is 6 at an intercept of 6, where the ground rises.
# - It shrinks, and reaches 0 at the very bottom, where the intercept is 3.
#
# </details>
#
# **Name it.** The **gradient** says how fast the loss rises as a parameter rises. At an intercept of 1 it is −4. The minus sign says that raising the intercept makes the loss *fall*. The 4 says how fast: raise it by 0.01, and the loss falls by about 0.04.
#
# You can measure it without seeing the curve. Nudge the parameter, and divide the change in the loss by the size of the nudge.

# %%
x = np.array([0.5, 1, 1.5, 2, 2.5])
y = np.array([3, 5, 5, 8, 9])

nudge = 0.0001
before = np.mean((y - (2 * x + 1)) ** 2)
after = np.mean((y - (2 * x + 1 + nudge)) ** 2)
print(f"loss before {before:.4f}, after {after:.4f}")
print(f"gradient for the intercept: {(after - before) / nudge:.2f}")

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## The gradient without nudging
#
# Nudging works, but there is a short cut. Picture one of lesson 03's squares, standing on a residual of 3. Its area is 9. Lift the line by 0.01, and the residual shrinks to 2.99.
#
# The square loses a thin strip from its top, and another from its side. Each strip is about 3 long and 0.01 wide, so the area falls by about ${2 \times 3 \times 0.01}$. Divide that change by the lift, and this square's gradient is ${-2 \times 3}$. It is negative because the area fell.
#
# Every square does the same, with its own residual in place of the 3. The loss is their mean, so
#
# $$\text{gradient for the intercept} = -2 \times \text{mean}(\text{residual})$$
#
# By hand, our guess had residuals of 1, 2, 1, 3 and 3. Their mean is 2, so the gradient is −4, just as the nudge found.
#
# The slope has a gradient too. Raise the slope by 0.01, and the line lifts by 0.01 at 1 km, but by 0.02 at 2 km. The lift grows with $x$. So each residual is multiplied by its $x$:
#
# $$\text{gradient for the slope} = -2 \times \text{mean}(\text{residual} \times x)$$

# %%
x = np.array([0.5, 1, 1.5, 2, 2.5])
y = np.array([3, 5, 5, 8, 9])
residuals = y - (2 * x + 1)

by_slope = -2 * np.mean(residuals * x)
by_intercept = -2 * np.mean(residuals)
print(f"gradient: {by_slope:.2f} for the slope, {by_intercept:.2f} for the intercept")

# %% [markdown]
# ## Walking downhill in fog
#
# Now the walker has a plan. If a gradient is negative, raise that parameter. If it is positive, lower it. In short: *move against the gradient*.
#
# How far? A steep tilt suggests that the bottom is a long way off, so let the step grow with the gradient. We multiply the gradient by a small number of our own choosing, called the **learning rate**:
#
# $$\text{new parameter} = \text{parameter} - \text{learning rate} \times \text{its gradient}$$
#
# By hand, take a learning rate of 0.1. The intercept moves from 1 to ${1 - 0.1 \times (-4) = 1.4}$. The slope moves from 2 to ${2 - 0.1 \times (-7) = 2.7}$. That one step cuts the loss from 4.8 to about 0.65. Then the walker feels the ground again, and takes another.
#
# **Predict.** Will a higher learning rate always reach the bottom sooner?
#
# **Play.** The walk starts at the grey point on the map, which you can drag. Each purple dot is one step.
#
# - Slide the steps from 0 to 60. Where does the walk slow down?
# - Raise the learning rate to 0.25. What shape is the trail?
# - Leave the steps at 60, and go on raising the learning rate. When does the walk first run away from the star?

# %%
explore.walk_downhill()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Only up to a point. Too long a step crosses the valley, and lands higher up on the other side. The ground is steeper there, so the next step is longer still.
#
# - On the floor of the valley. The ground is almost level there, so the gradients are small, and so are the steps.
# - A zigzag. Each step overshoots the floor, though by less than the last.
# - At 0.28. Now each step overshoots by *more* than the last. (A triangle in the chart marks a loss too large to show.)
#
# </details>
#
# **Name it.** This way of training is called **gradient descent**. With too low a learning rate, it crawls. With too high a learning rate, it **diverges**: the loss grows without end. If you ever see a loss that climbs as a model trains, try a lower learning rate first.

# %% [markdown]
# ### Exercise 2: a walker who climbs
#
# This function should take one step, and give back the new slope and the new intercept. The comma in its last line lets it give back both. `rate` is the learning rate. But the loss goes up, however small `rate` is. Fix the bug.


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
# To watch your function walk, run `explore.walk_downhill(step=my_step)` in a new cell just below this one. Try it with the bug, too.

# %% [markdown]
# ### Exercise 3: just fast enough
#
# In the explorer with the walk, set the first slope to {{pace.slope}}, the first intercept to {{pace.intercept}} and the steps to {{pace.steps}}. What is the *smallest* learning rate on the slider that brings the loss below {{pace.goal}}?

# %% nbgrader={"grade_id": "pace", "solution": true}
smallest_rate = ...

### BEGIN SOLUTION
smallest_rate = ...
### END SOLUTION

# %% nbgrader={"grade_id": "pace-check", "grade": true, "points": 1}
work.check("pace", smallest_rate)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Straight to the bottom
#
# For a straight line, there is a way to skip the walk. At the very bottom of the valley the ground is level, so both gradients are 0. That is enough of a clue to find the bottom by algebra.
#
# ### Is that true?
#
# > "The best line passes exactly through the average delivery: the point whose distance is the mean distance, and whose time is the mean time."
#
# **Predict.** The star was at a slope of 3 and an intercept of 1.5. What does that line predict at the mean distance?

# %%
x = np.array([0.5, 1, 1.5, 2, 2.5])
y = np.array([3, 5, 5, 8, 9])

print(f"the average delivery: {np.mean(x):g} km, {np.mean(y):g} minutes")
print(f"the line predicts {3 * np.mean(x) + 1.5:g} minutes")

# %% [markdown]
# <details><summary>Answer</summary>
#
# True, and not by luck. The gradient for the intercept is −2 times the mean residual. At the bottom that gradient is 0, so the mean residual is 0 too. So the mean prediction equals the mean time. And on a straight line, the mean prediction is the one made at the mean distance.
#
# </details>
#
# That pins the line at one point, and leaves only its tilt to find. So measure every delivery from that point. We write the two means as $\bar x$ and $\bar y$, and say "x bar" and "y bar".
#
# | Delivery | 1 | 2 | 3 | 4 | 5 | Total |
# |---|---|---|---|---|---|---|
# | extra distance, ${x - \bar x}$ | −1 | −0.5 | 0 | 0.5 | 1 | 0 |
# | extra time, ${y - \bar y}$ | −3 | −1 | −1 | 2 | 3 | 0 |
# | extra distance × extra time | 3 | 0.5 | 0 | 1 | 3 | **7.5** |
# | extra distance, squared | 1 | 0.25 | 0 | 0.25 | 1 | **2.5** |
#
# Measured from there, the line has just one knob: it predicts an extra time of slope × extra distance. So each residual is ${\text{extra time} - \text{slope} \times \text{extra distance}}$.
#
# Now use the other clue: at the bottom, the slope's gradient is 0 too. That gradient came from multiplying each residual by its distance, which is now the extra distance. For one delivery, this gives
#
# $$\text{extra distance} \times \text{extra time} - \text{slope} \times \text{extra distance}^2$$
#
# The table's last two rows add up those two parts over all five deliveries. So the gradient is 0 when ${7.5 - \text{slope} \times 2.5 = 0}$.
#
# **Name it.** So the best slope is the first bold total divided by the second. The result is called the **least squares** line, because no line has a smaller total of squares.
#
# $$\text{slope} = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}$$
#
# By hand, $7.5 / 2.5 = 3$. For the intercept, start at the average delivery and follow the line back to 0 km:
#
# $$\text{intercept} = \bar y - \text{slope} \times \bar x$$
#
# By hand, $6 - 3 \times 1.5 = 1.5$. That is the star on the map. So the order from 1.8 km away should take ${3 \times 1.8 + 1.5 = 6.9}$ minutes, and the app can promise about 7.

# %% [markdown]
# ### Exercise 4: the best line by hand
#
# Three deliveries went `{{exact.x}}` km and took `{{exact.y}}` minutes. Find their least squares line, on paper or in NumPy. Give it as `(slope, intercept)`, to at least two decimal places. Do not round the slope before you use it.

# %% nbgrader={"grade_id": "exact", "solution": true}
best_line = ...

### BEGIN SOLUTION
trips = work.given("exact")  # the numbers in the question
extra_distance = trips.x - np.mean(trips.x)
extra_time = trips.y - np.mean(trips.y)
slope = np.sum(extra_distance * extra_time) / np.sum(extra_distance**2)
intercept = np.mean(trips.y) - slope * np.mean(trips.x)
best_line = (slope, intercept)
### END SOLUTION

# %% nbgrader={"grade_id": "exact-check", "grade": true, "points": 1}
work.check("exact", best_line)

# %% [markdown]
# ## Write the training loop
#
# If there is a formula, why walk at all? Because most models have no such formula. A neural network has none, but it does have a gradient. So the walk is the method to remember, and it is short enough to write yourself.
#
# Repeating a step until a model has learned is called a **training loop**.

# %% [markdown]
# ### Exercise 5 (challenge): your own training loop
#
# Write a function that fits a line to the arrays `x` and `y` by gradient descent.
#
# Start with a slope of 0 and an intercept of 0. Take exactly `steps` steps, with `rate` as the learning rate. In each step, work out both gradients before you change either parameter. At the end, give back the slope and the intercept.


# %% nbgrader={"grade_id": "train", "solution": true}
def my_train(x, y, rate, steps):
    return ...


### BEGIN SOLUTION
def my_train(x, y, rate, steps):
    slope = 0
    intercept = 0
    for _ in range(steps):  # _ is the usual name for a counter that is never used
        residuals = y - (slope * x + intercept)
        by_slope = -2 * np.mean(residuals * x)
        by_intercept = -2 * np.mean(residuals)
        slope = slope - rate * by_slope
        intercept = intercept - rate * by_intercept
    return slope, intercept


### END SOLUTION

# %% nbgrader={"grade_id": "train-check", "grade": true, "points": 1}
work.check("train", my_train)

# %% [markdown]
# Once it passes, you have written a machine that learns. Run this in a new cell to set it loose on the café's deliveries. After 300 steps, it should be very close to the star's 3 and 1.5.
#
# ```python
# km = np.array([0.5, 1, 1.5, 2, 2.5])
# minutes = np.array([3, 5, 5, 8, 9])
# print(np.array(my_train(km, minutes, 0.2, 300)))
# ```

# %% [markdown]
# ## Inside the library
#
# Here is the loop that drives the explorer. Look for your own lines in it.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.models.line import fit_line, gradient, gradient_descent

show_source(gradient, gradient_descent, fit_line)

# %% [markdown]
# **`gradient`** is the first three lines of exercise 2. A `Line` just keeps a slope and an intercept together, as `line.slope` and `line.intercept`.
#
# **`gradient_descent`** is your loop. Its counter is called `_`, the usual name for a value that is never used. There are three additions:
#
# - The four lines that call `as_...` check the input.
# - `has_run_away` ends a walk that has diverged so far that its numbers no longer fit in the computer.
# - It says `yield` where you said `return`. `yield` hands back a result *and then carries on*. So you get every line along the way, which is how the explorer draws its trail.
#
# **`fit_line`** is exercise 4. It starts with checks, in which `raise` stops with an error message. Then come the two formulas. `centred` takes off the mean, giving the extra distances and the extra times.

# %% [markdown]
# ## The same in scikit-learn
#
# scikit-learn calls the least squares line `LinearRegression`. Its `fit` wants a table, with a row for each example and a column for each feature. `x.reshape(-1, 1)` stands our distances up as one column. Afterwards, `coef_` holds a slope for each feature.
#
# For the walk, `list(...)` collects every line that it yields, and `[-1]` picks the last.

# %%
from sklearn.linear_model import LinearRegression

x = np.array([0.5, 1, 1.5, 2, 2.5])
y = np.array([3, 5, 5, 8, 9])

walked = list(gradient_descent(x, y, rate=0.2, steps=300))[-1]
solved = fit_line(x, y)
theirs = LinearRegression().fit(x.reshape(-1, 1), y)

print(f"gradient descent: slope {walked.slope:.3f}, intercept {walked.intercept:.3f}")
print(f"exact formula:    slope {solved.slope:.3f}, intercept {solved.intercept:.3f}")
print(f"scikit-learn:     slope {theirs.coef_[0]:.3f}, intercept {theirs.intercept_:.3f}")
print(f"scikit-learn's score: {theirs.score(x.reshape(-1, 1), y):.4f}")

# %% [markdown]
# All three arrive at the same line. The `score` is lesson 03's R². It says that the line removes about 94% of the squared error of always guessing the mean.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Learning too well
#
# The café has a second question: how long is the wait at the counter? Now $x$ is the number of hours since opening, and $y$ is the wait in minutes. The wait rises and falls through the day, so a straight line will not do. We need a curve.
#
# A line is $a + bx$, with two parameters. Add a third, as in ${a + bx + cx^2}$, and it can bend once. Add $dx^3$ as well, and it can bend twice. Such a curve is called a **polynomial**, and its highest power of $x$ is its **degree**. Degree 1 is a straight line, and degree 0 is a level one.
#
# We have timed 12 customers (made up for this lesson), and will fit the curve to those. The examples that a model is fitted to are called its **training data**.
#
# We have also timed 30 more, and hidden them from the fit. They will show how each curve copes with customers that it has never seen. Examples held back for comparing models are called **validation data**.
#
# ### Is that true?
#
# > "The model with the lower training error is the better model."
#
# **Predict.** Degree 11 has 12 parameters, enough to pass through all 12 training examples. How will it do on the other 30?
#
# **Play.** The round dots are the training data, and the small squares are the validation data. In the chart of RMSE, a hollow triangle marks an error too large to show.
#
# - Raise the degree from 0 to 11. Does the training error ever rise?
# - At which degree is the validation error lowest?
# - Drag one round dot up a little at degree 3, and again at degree 11. Which curve would you trust?

# %%
explore.bendy_curves()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Terribly. To hit every training example, it has to swing wildly between them and beyond them.
#
# - Never. A higher degree can do all that a lower one can, by setting its extra parameter to 0.
# - At degree 3, where it is 0.81 minutes.
# - Degree 3, which hardly moves. Degree 11 thrashes about to follow that one customer.
#
# </details>
#
# So a lower training error does not mean a better model. Degree 11 has a training error of 0, and is the worst of all on new customers.
#
# Each wait is partly a pattern: the café is busy at some hours and quiet at others. It is also partly luck: somebody dropped their change. Luck that will not repeat is called **noise**.
#
# **Name it.** A model that learns the noise along with the pattern is **overfitting**. It does very well on its training data, and badly on new data. It is like a student who has memorised the answers to last year's exam.
#
# The opposite fault is **underfitting**. The model is too stiff to follow even the pattern, so it does badly on both.
#
# What we want is a model that **generalises**: one that does well on examples that it has never seen.
#
# Here is the same experiment in code. `noisy_curve` makes up customers, and gives back their hours and their waits. The same `seed` always makes the same ones. NumPy's `Polynomial.fit` finds the least squares curve of a given degree. You can then call that curve like a function, to get its predictions.

# %%
from numpy.polynomial import Polynomial

from lessons_lib.data import noisy_curve
from lessons_lib.metrics import root_mean_squared_error

x_train, y_train = noisy_curve(12, seed=6)
x_valid, y_valid = noisy_curve(30, seed=7)

for degree in [1, 3, 11]:
    curve = Polynomial.fit(x_train, y_train, degree)
    seen = root_mean_squared_error(y_train, curve(x_train))
    unseen = root_mean_squared_error(y_valid, curve(x_valid))
    print(f"degree {degree}: training RMSE {seen:.2f}, validation RMSE {unseen:.2f}")

# %% [markdown]
# Degree 1 underfits, degree 11 overfits, and degree 3 is the one to choose.
#
# Notice that the training error could not have chosen the degree for us. It is lowest at degree 11, the worst of all. A setting that you choose yourself, before the fitting starts, is called a **hyperparameter**. The degree is one, and the learning rate is another.

# %% [markdown]
# ### Exercise 6: another café
#
# Run `explore.bendy_curves(seed={{choose.seed}})` in a new cell, to get another café's waiting times. Without moving any example, decide which degree to use. Give `(degree, its validation RMSE)`.

# %% nbgrader={"grade_id": "choose", "solution": true} tags=["no-quiz"]
chosen = ...

### BEGIN SOLUTION
chosen = ...
### END SOLUTION

# %% nbgrader={"grade_id": "choose-check", "grade": true, "points": 1}
work.check("choose", chosen)

# %% [markdown]
# ## One honest score
#
# The owner asks how far out our curve will be tomorrow. It is tempting to answer "0.81 minutes", its validation RMSE.
#
# But we tried twelve degrees, and kept the one that did best on those 30 customers. The winner of a contest is usually partly good and partly lucky. Its luck will not carry over to tomorrow, so its winning score tends to be a little too hopeful.
#
# **Name it.** So we keep a third set of examples, the **test data**. It stays locked away until every choice has been made, and is used once.
#
# Think of school. Training data is the homework, validation data is the mock exam, and test data is the real one. If you change the model after seeing its test score, the test has become just another mock.

# %%
from numpy.polynomial import Polynomial

from lessons_lib.data import noisy_curve
from lessons_lib.metrics import root_mean_squared_error

x_train, y_train = noisy_curve(12, seed=6)
final_curve = Polynomial.fit(x_train, y_train, 3)

x_test, y_test = noisy_curve(30, seed=15)
print(f"test RMSE: {root_mean_squared_error(y_test, final_curve(x_test)):.2f}")

# %% [markdown]
# The number to report is 0.92 minutes.
#
# **Predict.** That score came from just 30 customers. Would another 30 give nearly the same score, say within 0.01?
#
# Because our customers are made up, we can do what no real café can, and test the same curve on 1,000 different sets of 30. The chart is a **histogram**: the height of each bar counts the scores that fall within its width.

# %%
from matplotlib.figure import Figure

from lessons_lib.explorers.engine import show_chart

scores = []
for seed in range(100, 1100):
    x_test, y_test = noisy_curve(30, seed=seed)
    scores.append(root_mean_squared_error(y_test, final_curve(x_test)))
print(f"mean of the 1,000 test scores: {np.mean(scores):.2f}")

figure = Figure(figsize=(5, 2.8), layout="constrained")
ax = figure.subplots()
ax.hist(scores, bins=25)
ax.set(xlabel="test RMSE (minutes)", ylabel="number of test sets")
show_chart(figure, "A hump of test scores, centred near 0.9. Most lie between 0.7 and 1.1.")

# %% [markdown]
# <details><summary>Answer</summary>
#
# No. The scores spread from about 0.7 to 1.1, with a few beyond. Their mean, 0.88, is close to the curve's real long-run error. Our test score of 0.92 was a little above that, and the validation score of 0.81 was a little below.
#
# So a test score has luck in it too, and a larger test set has less. But we did not pick the curve for doing well on the test data. So its luck there is as likely to be bad as good, and that is what makes the score honest.
#
# </details>
#
# With real data you cannot make up more examples. Instead you share out the ones that you have, before fitting anything. A common way is to shuffle them, and then take 60% for training, 20% for validation and 20% for the test.

# %% [markdown]
# ## Summary
#
# | Idea | What it means | In this lesson |
# |---|---|---|
# | Fitting | choosing parameters that lower a loss | slope 3 and intercept 1.5 give the lowest MSE |
# | Gradient | how fast the loss rises as a parameter rises | −4 for the intercept of our first guess |
# | Gradient descent | repeated steps against the gradient | crawls at a learning rate of 0.01, diverges at 0.28 |
# | Underfitting | too stiff to learn the pattern | degree 1 |
# | Overfitting | learning the noise as well | degree 11 |
# | Training data | sets the parameters | RMSE 0.43 at degree 3 |
# | Validation data | chooses between models | RMSE 0.81, the lowest of any degree |
# | Test data | gives one final score | RMSE 0.92, give or take about 0.1 |

# %%
work.summary()

# %% [markdown]
# Not every model walks downhill. The next one takes no steps at all, and predicts from distances alone.
#
# **Next:** {{lesson.next}}
