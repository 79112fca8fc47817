# %% [markdown]
# # 02 · What decides which point is nearest?
#
# A shop suggests a jacket size by finding the earlier customer who is most like you in height and weight. One day it starts to record height in centimetres instead of metres, and its suggestion changes. Nobody has grown. What went wrong?
#
# "Nearest" sounds like a fact, but it rests on three choices: the formula, the units and the features that you include.
#
# **In about 45 minutes you will learn to**
#
# - write the three distances of lesson 01 as one formula, and say when it stops being a distance;
# - put features on a common scale, so that their units do not matter;
# - explain why near and far can look alike in many dimensions.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import minkowski_and_scale as explore

work = Workbook("02_minkowski_and_scale")

# %% [markdown]
# ## One formula with a dial
#
# Euclidean distance raises each gap to the power 2, adds up, and undoes the power with a square root. Manhattan distance does the same with the power 1, which changes nothing. So why not use any power $p$? To undo it, raise the total to the power $1/p$. For instance, $2^3 = 8$ and $8^{1/3} = 2$.
#
# **Predict.** Gaps of 3 and 4 give 7 when $p = 1$, and 5 when $p = 2$. Where does the distance head as $p$ keeps growing?
#
# <details><summary>Answer</summary>
#
# Towards 4, the larger gap. A high power favours the larger number: $4^{10}$ is nearly 18 times $3^{10}$, so the 3 hardly counts. That is the king's Chebyshev distance.
#
# </details>
#
# **Play.** The point (0, 0) is called the **origin**. The purple shape holds every point within a distance of 1 from it. It is called the **unit ball**, even when it is not round. The curve on the right is B's distance from the origin at every $p$, with a ring at yours.
#
# - Set $p$ to 1, then 2, then ∞ (infinity). Which shape is the ball each time, and is B inside it?
# - Put B on an axis, with one coordinate 0. What happens to its curve?
# - Take $p$ below 1. What happens to the sides of the ball?

# %%
explore.unit_ball()

# %% [markdown]
# **Name it.** This family is the **Minkowski distance**:
#
# $$\text{Minkowski}(a, b) = \Big(\sum_i |a_i - b_i|^p\Big)^{1/p}$$
#
# Its ball is a diamond at $p = 1$ (Manhattan) and a circle at $p = 2$ (Euclidean). As $p$ grows without end, the ball fills out to a square, so Chebyshev is written $p = \infty$. The dial sets how much the largest gap outweighs the rest. By hand, gaps of 3 and 4 with $p = 3$ give $(27 + 64)^{1/3} \approx 4.498$.

# %%
gaps = np.array([3.0, 4.0])
total = np.sum(gaps**3)
print(f"{total:g} to the power 1/3 is {total ** (1 / 3):.3f}")

# %% [markdown]
# ### Is that true?
#
# > "To get the Minkowski distance, add the two sides, raise the sum to the power $p$, and raise that to the power $1/p$."
#
# It has all the right ingredients. Try it with several values of $p$.

# %%
for p in [1, 2, 3, 10, 50]:
    add_first = (np.sum(gaps) ** p) ** (1 / p)
    raise_first = np.sum(gaps**p) ** (1 / p)
    print(f"p = {p:2}:  add first {add_first:.3f}   raise first {raise_first:.3f}")

# %% [markdown]
# The claim is false. If you add first, the root simply undoes the power, and every $p$ gives 7. Each gap must be raised *before* the adding.
#
# ### Exercise 1: the whole family
#
# Write the Minkowski distance between two points. `a` and `b` are NumPy arrays of the same length, and `p` is an ordinary number, not ∞. Once it passes, try `explore.unit_ball(distance=my_minkowski)`: your function's cross should sit inside the purple ring.


# %% nbgrader={"grade_id": "family", "solution": true}
def my_minkowski(a, b, p):
    return ...


### BEGIN SOLUTION
def my_minkowski(a, b, p):
    return np.sum(np.abs(a - b) ** p) ** (1 / p)


### END SOLUTION

# %% nbgrader={"grade_id": "family-check", "grade": true, "points": 1}
work.check("family", my_minkowski)

# %% [markdown]
# ### Norms
#
# For any $p$ from 1 upwards, a vector's distance from the origin is its size, or **norm**, written $\|v\|_p$. The distance between two points is then the norm of their difference, $\|a - b\|_p$. You will often meet the names **L1**, **L2** and **L∞** for the norms with $p$ = 1, 2 and ∞. NumPy has them all, and writes infinity as `np.inf`.

# %%
v = np.array([3, -4])
for p in [1, 2, np.inf]:
    print(f"p = {p}: the norm is {np.linalg.norm(v, p):g}")

# %% [markdown]
# ### Exercise 2: on the edge
#
# Run `explore.unit_ball(b={{edge.b}})` in a new cell. Find a $p$ that brings the edge of the ball to B, so that B's distance reads 1.00.

# %% nbgrader={"grade_id": "edge", "solution": true}
p_on_edge = ...

### BEGIN SOLUTION
point = work.given("edge").b  # try each stop of the slider from 1 to 3, and keep the one whose norm is closest to 1
p_on_edge = min(np.arange(10, 31) / 10, key=lambda p: abs(np.linalg.norm(point, p) - 1))
### END SOLUTION

# %% nbgrader={"grade_id": "edge-check", "grade": true, "points": 1}
work.check("edge", p_on_edge)

# %% [markdown]
# ## When is it a distance?
#
# ### Is that true?
#
# > "The Minkowski distance works only for positive coordinates."
#
# Take two points, then slide both by 10 along each axis, so that every coordinate is negative. The course's library has a `minkowski` function to measure them with.

# %%
from lessons_lib.metrics import minkowski

a, b = np.array([2, 2]), np.array([5, 6])
print(a, "to", b, f"is {minkowski(a, b, 3):.3f}")
print(a - 10, "to", b - 10, f"is {minkowski(a - 10, b - 10, 3):.3f}")

# %% [markdown]
# The claim is false. The formula sees only the gaps, and a gap is never negative. There *is* a condition, but it is on $p$.
#
# **Predict.** You travel from A to B, and call at C on the way. Could the trip be shorter than going directly?
#
# <details><summary>Answer</summary>
#
# Not with anything that deserves to be called a distance. At best, C is on your way and costs nothing extra. Yet with $p$ below 1, the formula says that it can be shorter.
#
# </details>
#
# **Play.** The gold region holds every place for C that would be a short cut.
#
# - Raise $p$ from 0.5. When does the gold region vanish?
# - At $p = 1$, drag C about. Where does the detour cost nothing extra?
# - At $p = 2$, try to make the detour shorter. What is the best that you can do?

# %%
explore.detour()

# %% [markdown]
# **Name it.** A true distance $d$ is positive between different points, zero from a point to itself, and the same in both directions. It also obeys the **triangle inequality**, which says that a detour is never shorter:
#
# $$d(a, b) \le d(a, c) + d(c, b)$$
#
# Minkowski's formula guarantees this only for $p \ge 1$, where the ball has no dents. The power ½ is a square root, so at $p$ = ½ the trip from (0, 0) to (1, 1) costs $(\sqrt{1} + \sqrt{1})^2 = 4$. By way of (1, 0) it costs $1 + 1 = 2$.

# %%
direct = minkowski([0, 0], [1, 1], 0.5)
by_corner = minkowski([0, 0], [1, 0], 0.5) + minkowski([1, 0], [1, 1], 0.5)
print(f"direct {direct:g}, by way of the corner {by_corner:g}")

# %% [markdown]
# This matters in practice. Fast searches for the nearest point often reason "C is far from A, and B is close to C, so B cannot be close to A", and skip B. Without the triangle inequality they could skip the right answer.
#
# ### Exercise 3: an impossible short cut
#
# With $p$ = ½, you travel from `(0, 0)` to `{{shortcut.b}}`. How much shorter is the trip by way of `{{shortcut.c}}` than the direct one? You can do this one on paper.

# %% nbgrader={"grade_id": "shortcut", "solution": true}
saved = ...

### BEGIN SOLUTION
east, north = work.given("shortcut").b  # each leg of the detour has one gap, and costs just that gap
saved = (np.sqrt(east) + np.sqrt(north)) ** 2 - (east + north)
### END SOLUTION

# %% nbgrader={"grade_id": "shortcut-check", "grade": true, "points": 1}
work.check("shortcut", saved)

# %% [markdown]
# ## Units decide who is nearest
#
# Back to the shop, and to Euclidean distance. A new customer is 1.70 m tall and weighs 70 kg. Here are four earlier ones:
#
# | Customer | A | B | C | D |
# |---|---|---|---|---|
# | height (m) | 1.92 | 1.71 | 1.64 | 1.55 |
# | weight (kg) | 72 | 88 | 64 | 52 |
#
# **Predict.** Using these numbers as they stand, who is nearest to the new customer?
#
# <details><summary>Answer</summary>
#
# A, who is a whole head taller. The formula sees no units, so a gap of 0.22 (metres) is tiny beside a gap of 2 (kilograms).
#
# </details>
#
# **Play.** An ordinary chart, on the left, stretches each axis to fill the space. The right-hand picture uses one scale for both, as the formula does.
#
# - Height is $x$. Set **multiply x by** to 100 for centimetres, then to 1000 for millimetres. Who is nearest each time?
# - Go back to metres, and drag the new customer sideways. How much does height count?
# - Tick **standardise**, and change the unit again.

# %%
explore.changing_units()

# %% [markdown]
# Three units gave three answers: A, C and B. The feature whose numbers are most spread out takes over the distance. The cure is to measure each feature against its own spread.
#
# **Name it.** The **mean** of a feature is its average. Its **standard deviation** is a typical gap from the mean: square those gaps, average the squares, and take the square root. To **standardise** a value $x$, work out
#
# $$z = \frac{x - \text{mean}}{\text{standard deviation}}$$
#
# By hand, the four weights have a mean of 69. Their gaps from it are 3, 19, 5 and 17, so the standard deviation is $\sqrt{(9 + 361 + 25 + 289) / 4} \approx 13.08$. B's 88 kg becomes $19 / 13.08 \approx 1.45$. A change of unit multiplies the top and the bottom of the fraction alike, so $z$ stays the same. (Some tools divide by one less than the count, here 3, when they average the squares. NumPy and this course do not.)

# %%
kg = np.array([72, 88, 64, 52])
for unit, x in [("kilograms", kg), ("grams", 1000 * kg)]:
    z = (x - x.mean()) / x.std()
    print(z.round(2), "from", unit)

# %% [markdown]
# A whole table fits in one array, with a row for each example and a column for each feature. Methods such as `.mean()` and `.std()` use every number in it, unless you add `axis=0`, which means "work down each column". If you subtract a row of results from the table, or divide by one, NumPy applies it to every row.

# %%
customers = np.array([[1.92, 72], [1.71, 88], [1.64, 64], [1.55, 52]])
print("largest in each column:", customers.max(axis=0))
print(customers - customers.max(axis=0))

# %% [markdown]
# ### Exercise 4: one scale for each feature
#
# This function should standardise every column of a table, but the feature with the widest spread still takes over. Run the check, then fix the bug. You may assume that no column holds the same value all the way down.


# %% nbgrader={"grade_id": "scale", "solution": true}
def my_standardise(table):
    return (table - table.mean()) / table.std()


### BEGIN SOLUTION
def my_standardise(table):
    return (table - table.mean(axis=0)) / table.std(axis=0)  # a mean and a spread for each column


### END SOLUTION

# %% nbgrader={"grade_id": "scale-check", "grade": true, "points": 1}
work.check("scale", my_standardise)

# %% [markdown]
# Standardising is a choice too: it gives every feature an equal say, whether or not it deserves one. It is a sound start when the units differ. When they are the same, as with east and north on a map, it can distort distances that were already right.
#
# ## Near meets far
#
# If two features help, would a thousand help more? Make 200 points whose features are all random numbers between 0 and 1. Stand on one point, and measure the distance to the other 199.
#
# **Predict.** With 2 features, the nearest point is at a few per cent of the distance to the farthest. With 1,000 features, is that share nearer to 1%, 50% or 90%?
#
# <details><summary>Answer</summary>
#
# About 90%. The nearest point is hardly any nearer than the farthest.
#
# </details>
#
# **Play.** You stand on the cross. Each dot is drawn at its distance from you, scaled so that the farthest lies on the outer circle. A dashed circle marks the nearest. A dot's direction means nothing, and the curve's small dips are the luck of these 200 points.
#
# - Raise the dimension, and watch the space around you empty.
# - At about what dimension is the nearest point half as far away as the farthest?
# - Does another distance escape the effect?

# %%
explore.many_dimensions()

# %% [markdown]
# **Name it.** This is **distance concentration**, one of several troubles known as the **curse of dimensionality**. To be much nearer than the rest, a point needs luck in most of its gaps at once. Over many unrelated features, good and bad luck even out. One die often shows a 1, but a thousand dice almost always average close to 3.5.
#
# By hand, take a point whose gap from you is 0, and another whose gap is 3. Give both 16 more gaps of 1. Their distances become $\sqrt{16} = 4$ and $\sqrt{9 + 16} = 5$, so nearest ÷ farthest jumps from 0 to 0.8.
#
# The trouble comes from features that are *unrelated to one another*. Below, `np.tile` makes 1,000 columns by repeating the first two, and the contrast survives. `points[0]` is the first row, `points[1:]` is the rest, and `[:, :2]` keeps the first two columns. Given many rows, `minkowski` gives a distance for each.

# %%
unrelated = np.random.RandomState(0).rand(200, 1000)  # the explorer's points
repeated = np.tile(unrelated[:, :2], 500)

for name, points in [("unrelated", unrelated), ("repeated", repeated)]:
    distances = minkowski(points[0], points[1:], 2)
    print(f"1,000 {name} features: nearest ÷ farthest = {distances.min() / distances.max():.2f}")

# %% [markdown]
# Real data usually lies between these extremes, because its features tend to move together, as height and weight do. So distance can still work in many dimensions, but every irrelevant feature, such as a jacket buyer's house number, blurs it a little. Lessons 05 and 09 show how to pick out features and how to combine them.
#
# ### Exercise 5: a difference drowned out
#
# On the one feature that matters, B's gap from A is 0 and C's gap from A is {{drowned.gap}}. Someone adds {{drowned.extras}} irrelevant features, and on each of them both B and C have a gap of 1 from A. In Euclidean distance, how much farther from A is C than B now? Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "drowned", "solution": true}
farther_by = ...

### BEGIN SOLUTION
noise = work.given("drowned")  # each extra feature adds 1 under both roots
farther_by = np.sqrt(noise.gap**2 + noise.extras) - np.sqrt(noise.extras)
### END SOLUTION

# %% nbgrader={"grade_id": "drowned-check", "grade": true, "points": 1}
work.check("drowned", farther_by)

# %% [markdown]
# ## The same in SciPy and scikit-learn
#
# SciPy has the Minkowski distance. The machine learning library scikit-learn standardises with a `StandardScaler`, and this course's library with `standardize`. `np.allclose` asks whether two arrays agree, apart from tiny rounding errors.

# %%
from scipy.spatial import distance
from sklearn.preprocessing import StandardScaler

from lessons_lib.models import standardize

print(f"Minkowski, p = 3: ours {minkowski(a, b, 3):.3f}, SciPy's {distance.minkowski(a, b, 3):.3f}")
theirs = StandardScaler().fit_transform(customers)
print("The standardised tables agree:", np.allclose(standardize(customers), theirs))

# %% [markdown]
# ## Summary
#
# | Choice | What it does | What to remember |
# |---|---|---|
# | $p = 1$ | Manhattan, L1: the gaps simply add up | the ball is a diamond |
# | $p = 2$ | Euclidean, L2: larger gaps count for more | the ball is a circle |
# | $p = \infty$ | Chebyshev, L∞: only the largest gap counts | the ball is a square |
# | $p < 1$ | a detour can be shorter | not a true distance |
# | units | the most spread-out feature takes over | standardise when units differ |
# | features | many unrelated ones make near and far alike | keep those that matter |

# %%
work.summary()

# %% [markdown]
# **Next:** the distance between a model's answers and the right answers is its error, in [03 · Errors](03_errors.ipynb).
