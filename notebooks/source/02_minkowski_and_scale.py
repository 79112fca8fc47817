# %% [markdown]
# # 02 · What decides which point is nearest?
#
# A shop suggests a jacket size by finding the earlier customer who is most like you in height and weight. One day it starts to record height in centimetres instead of metres, and its suggestion changes. Nobody has grown. What went wrong?
#
# "Nearest" sounds like a fact, but it rests on three choices: the **formula**, the **units** and the **features** that you include. We will take them one at a time, and at the end you will mend the shop.
#
# **In about {{lesson.minutes}} minutes (an estimate, with places to stop on the way) you will learn to**
#
# - write the three distances of lesson 01 as one formula, and say when it stops being a distance;
# - put features on a common scale, so that their units do not matter;
# - explain two ways in which more features can make a search worse.
#
# First, three questions from lesson 01. Answer each in your head, then click on it.
#
# <details><summary>Two points have gaps of 6 and 8. What are their three distances?</summary>
#
# Manhattan adds the gaps: 14. Euclidean squares, adds and takes the root: 10. Chebyshev keeps the largest: 8.
#
# </details>
#
# <details><summary>When do the three distances agree?</summary>
#
# When the points differ along one axis only, so that there is just one gap to combine.
#
# </details>
#
# <details><summary>How can a customer be a point?</summary>
#
# Each feature is a coordinate. Someone who is 1.70 m tall and weighs 70 kg is the point (1.70, 70).
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import minkowski_and_scale as explore

work = Workbook("02_minkowski_and_scale")

# %% [markdown]
# ## The first choice: the formula
#
# A square root undoes a square: ${3^2 = 9}$, and ${\sqrt{9} = 3}$. Another way to write a square root is as the power ½, so ${9^{1/2} = 3}$.
#
# Every power can be undone like that. The power ⅓ undoes the power 3: ${2^3 = 8}$, and ${8^{1/3} = 2}$. In general, the power $1/p$ undoes the power $p$.
#
# Now look again at two of our distances, for gaps of 3 and 4. They follow the same recipe:
#
# | | Raise each gap to a power | Add up | Undo the power |
# |---|---|---|---|
# | Manhattan | ${3^1}$ and ${4^1}$ | 7 | ${7^{1/1} = 7}$ |
# | Euclidean | ${3^2}$ and ${4^2}$ | 25 | ${25^{1/2} = 5}$ |
#
# Only the power differs. So why not put it on a dial, call it $p$, and try other values?
#
# **Predict.** The distance is 7 when ${p = 1}$, and 5 when ${p = 2}$. Where does it head as $p$ keeps growing: to 0, to 3 or to 4?
#
# Each $p$ has a picture. Start at (0, 0), which is called the **origin**, and colour purple every point within a distance of 1 from it. This shape is the **unit ball**, even when it is not round.
#
# **Play.** B's gaps from the origin are 0.6 and 0.8, a small copy of our 3 and 4. The curve shows B's distance at every $p$, and its ring marks the $p$ that you have set. The dashed outlines are the balls of lesson 01's three distances.
#
# - Set $p$ to 1, then 2, then all the way up to ∞ (infinity). Which shape is the ball each time, and how far away is B?
# - Put B on an axis, with one coordinate 0. What happens to its curve?
# - Take $p$ below 1. What happens to the sides of the ball?

# %%
explore.unit_ball()

# %% [markdown]
# <details><summary>Answers</summary>
#
# It heads to 4, the larger gap. A high power favours the larger number: $4^{10}$ is nearly 18 times $3^{10}$, so the 3 hardly counts. Keeping only the largest gap is the king's Chebyshev distance.
#
# - A diamond, with B outside at 1.40. A circle, with B on its edge at 1.00. A square, with B inside at 0.80, its larger gap.
# - The curve goes flat. With only one gap, the power is done and then undone, so $p$ makes no difference.
# - They cave in. Remember those dents: they will cause trouble soon.
#
# </details>
#
# **Name it.** This family of distances is the **Minkowski distance**:
#
# $$\text{Minkowski}(a, b) = \Big(\sum_i |a_i - b_i|^p\Big)^{1/p}$$
#
# The dial sets how much the largest gap outweighs the rest. At ${p = 1}$, Manhattan, it gets no special weight. As $p$ grows without end it becomes all that counts, so Chebyshev is written ${p = \infty}$.
#
# By hand, with ${p = 3}$: raising the gaps gives 27 and 64. They add up to 91. Undoing the power gives ${91^{1/3} \approx 4.498}$.
#
# In Python, keep the brackets round `1 / 3`. Without them, `91 ** 1 / 3` means ${91^1}$ divided by 3.

# %%
gaps = np.array([3.0, 4.0])

total = 0
for gap in gaps:
    total += gap**3
print(f"with a loop: {total ** (1 / 3):.3f}")

total = np.sum(gaps**3)
print(f"with NumPy:  {total ** (1 / 3):.3f}")

# %% [markdown]
# ### Is that true?
#
# > "You could add the gaps first, and then raise their total to the power. The distance would be the same."

# %%
for p in [1, 2, 3, 10, 50]:
    add_first = (np.sum(gaps) ** p) ** (1 / p)
    raise_first = np.sum(gaps**p) ** (1 / p)
    print(f"add first {add_first:.3f}, raise first {raise_first:.3f}, with p = {p}")

# %% [markdown]
# **False.** If you add first, the last step does simply undo the power, and every $p$ gives 7. The dial works only because the adding comes *between* the power and its undoing. Notice, too, how raising first closes in on 4.
#
# ### Exercise 1: the whole family
#
# Write the Minkowski distance between two points. `a` and `b` are NumPy arrays of the same length, and their coordinates may be negative. `p` is an ordinary number, not ∞.


# %% nbgrader={"grade_id": "family", "solution": true}
def my_minkowski(a, b, p):
    return ...


### BEGIN SOLUTION
def my_minkowski(a, b, p):
    gaps = np.abs(a - b)
    return np.sum(gaps**p) ** (1 / p)


### END SOLUTION

# %% nbgrader={"grade_id": "family-check", "grade": true, "points": 1}
work.check("family", my_minkowski)

# %% [markdown]
# Once it passes, run `explore.unit_ball(distance=my_minkowski)` in a new cell. On the chart, your function's cross should sit inside the purple ring.
#
# Here is the library's version, to compare with yours.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import minkowski

show_source(minkowski)

# %% [markdown]
# The docstring's example is a loop squeezed into one line, which tries three values of $p$. Below it there are five lines of code.
#
# - `as_positive` refuses a $p$ of 0 or less, with a clear message.
# - `np.inf` is NumPy's infinity. Raising a gap to an infinite power gives nothing useful, so the `if` hands that case to `chebyshev`.
# - `to_the_power(gaps(a, b), p)` is your `gaps ** p`, with a watch for results that are too large or too small.
# - The last line adds up, and undoes the power.
#
# ### Is that true?
#
# > "With the same customers and the same units, turning the dial can change who is nearest."
#
# Put yourself at the origin. Asha differs from you by 3 in both features. Ben matches you in one, and differs by 4 in the other.

# %%
you = [0, 0]
asha = [3, 3]
ben = [0, 4]

for p in [1, 2, 3, np.inf]:
    print(f"Asha {minkowski(you, asha, p):.2f}, Ben {minkowski(you, ben, p):.2f}, with p = {p}")

# %% [markdown]
# **True.** Ben is nearer when $p$ is 1 or 2, and Asha is nearer when it is 3 or ∞. A low $p$ prefers Ben's smaller total. A high $p$ cannot forgive his one large gap.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Other names: norms
#
# A vector's distance from the origin is its size, or **norm**. So the unit ball holds every vector whose norm is at most 1.
#
# You will often meet the names **L1**, **L2** and **L∞**. They are the norms with $p$ = 1, 2 and ∞: Manhattan, Euclidean and Chebyshev again. Books write the norm of $v$ as ${\|v\|_p}$, and NumPy calls it `np.linalg.norm`.

# %%
v = np.array([3, -4])
for p in [1, 2, np.inf]:
    print(f"p = {p}: the norm is {np.linalg.norm(v, p):g}")

# %% [markdown]
# ### Exercise 2: on the edge
#
# B is at `{{edge.b}}`. There is a $p$ that brings the edge of the unit ball right to B, so that B's distance reads 1.00.
#
# First work out B's Euclidean distance from the origin, and decide whether that $p$ is above 2 or below it. Then run `explore.unit_ball(b={{edge.b}})` in a new cell, and find it.

# %% nbgrader={"grade_id": "edge", "solution": true}
p_on_edge = ...

### BEGIN SOLUTION
p_on_edge = ...
### END SOLUTION

# %% nbgrader={"grade_id": "edge-check", "grade": true, "points": 1}
work.check("edge", p_on_edge)

# %% [markdown]
# ### When is it a distance?
#
# The formula gives a number for any positive $p$. But does that number always behave as a distance should?
#
# **Predict.** You travel from A to B, and call at C on the way. Could the trip be shorter than going directly?
#
# **Play.** The explorer starts at ${p = 0.5}$, where the ball had dents. The gold region holds every place for C that would be a short cut.
#
# - Raise $p$. When does the gold region vanish?
# - At ${p = 1}$, drag C about. Where does the detour cost nothing extra?
# - At ${p = 2}$, try to make the detour shorter. What is the best that you can do?

# %%
explore.detour()

# %% [markdown]
# <details><summary>Answers</summary>
#
# It should not be possible. Yet with $p$ below 1, the formula says that it is.
#
# - At ${p = 1}$, just where the ball loses its dents. It never comes back.
# - Anywhere in the box that has A and B at opposite corners. Those are the taxi's equally short routes from lesson 01.
# - A tie, with C on the straight line between A and B.
#
# </details>
#
# **Name it.** The rule that a detour is never shorter is the **triangle inequality**. Writing ${d(a, b)}$ for the distance from $a$ to $b$:
#
# $$d(a, b) \le d(a, c) + d(c, b)$$
#
# A true distance obeys that rule, and three plainer ones. It is zero from a point to itself. It is above zero between different points. And it is the same in both directions.
#
# Minkowski's formula keeps all four rules when $p$ is 1 or more. To see it fail, take $p$ = ½ by hand. Raising a gap to the power ½ takes its square root, and undoing that power means squaring.
#
# | Trip | Gaps | Cost |
# |---|---|---|
# | directly from (0, 0) to (1, 1) | 1 and 1 | ${(\sqrt{1} + \sqrt{1})^2 = 4}$ |
# | from (0, 0) to the corner (1, 0) | 1 and 0 | ${(\sqrt{1} + \sqrt{0})^2 = 1}$ |
# | from the corner on to (1, 1) | 0 and 1 | ${(\sqrt{0} + \sqrt{1})^2 = 1}$ |

# %%
direct = minkowski([0, 0], [1, 1], 0.5)
by_corner = minkowski([0, 0], [1, 0], 0.5) + minkowski([1, 0], [1, 1], 0.5)
print(f"direct {direct:g}, by way of the corner {by_corner:g}")

# %% [markdown]
# Why care? A shop with a million customers does not want to measure them all. A fast search reasons like this: "Asha is far from you, and Ben is close to Asha, so Ben cannot be close to you." Then it skips Ben. That reasoning is the triangle inequality. Without it, the search could skip the right answer.
#
# ### Exercise 3: an impossible short cut
#
# Using Minkowski's formula with $p$ = ½, you travel from `(0, 0)` to `{{shortcut.b}}`. How much shorter is the trip by way of `{{shortcut.c}}` than the direct one? You can do this one on paper.

# %% nbgrader={"grade_id": "shortcut", "solution": true}
saved = ...

### BEGIN SOLUTION
east, north = work.given("shortcut").b
direct = (np.sqrt(east) + np.sqrt(north)) ** 2
by_corner = east + north  # a leg with one gap costs just that gap
saved = direct - by_corner
### END SOLUTION

# %% nbgrader={"grade_id": "shortcut-check", "grade": true, "points": 1}
work.check("shortcut", saved)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## The second choice: the units
#
# Back to the shop, and to Euclidean distance. A new customer is 1.70 m tall and weighs 70 kg. Here are four earlier ones:
#
# | Customer | A | B | C | D |
# |---|---|---|---|---|
# | height (m) | 1.92 | 1.71 | 1.64 | 1.55 |
# | weight (kg) | 72 | 88 | 64 | 52 |
#
# **Predict.** Whose jacket would you lend to the new customer? And who will the formula say is nearest, using these numbers as they stand?
#
# **Play.** "What you see" is an ordinary chart, which stretches each axis to fill the space. "What the distance sees" uses one scale for both axes, as the formula does. The nearest customer is blue.
#
# - Drag the new customer sideways, from very short to very tall. Does the nearest customer change?
# - Press Reset. Height is $x$, so set **multiply x by** to 100 for centimetres, then to 1000 for millimetres. Who is nearest each time?
# - Tick **standardise**, a cure that we will explain next, and change the unit again. What happens now?

# %%
explore.changing_units()

# %% [markdown]
# <details><summary>Answers</summary>
#
# Most people would lend C's jacket. The formula picks A, who is a whole head taller. It sees only numbers, with no units. A's extra height is a mere 0.22, while C's gap in weight is 6.
#
# - No. In metres, height counts for almost nothing.
# - C in centimetres, and B in millimetres, where weight counts for almost nothing. Three units give three answers.
# - C is nearest in every unit, and the distances no longer move.
#
# </details>
#
# So that is what went wrong in the shop. The feature whose numbers are most spread out takes over the distance, and a change of unit changes the spread.
#
# The cure is to ask of each gap: is it large *for this feature*? For that we need a number that says how spread out a feature is.
#
# ### Measuring spread
#
# **Name it.** The **mean** of a feature is its average. The four weights have a mean of 69 kg. Now see how far each one lies from that mean. Squaring stops the minus signs from cancelling the plus signs:
#
# | Customer | A | B | C | D |
# |---|---|---|---|---|
# | weight | 72 | 88 | 64 | 52 |
# | weight − mean | 3 | 19 | −5 | −17 |
# | squared | 9 | 361 | 25 | 289 |
#
# The average of the squares is ${684 / 4 = 171}$. This is called the **variance**.
#
# Its square root, about 13.08, is back in kilograms. This is the **standard deviation**: a typical gap between a value and the mean.
#
# Below, a loop follows the table. Then NumPy does the same: every array can give its own `.mean()`, and its own standard deviation, `.std()`.

# %%
kg = np.array([72, 88, 64, 52])

total = 0
for weight in kg:
    total += (weight - kg.mean()) ** 2
variance = total / len(kg)
print(f"with a loop: {np.sqrt(variance):.2f}")

print(f"with NumPy:  {kg.std():.2f}")

# %% [markdown]
# (Some tools divide by one less than the count, here 3, and get a slightly larger answer. NumPy and this course divide by the count.)
#
# ### A common scale
#
# To **standardise** a value, say how many standard deviations it lies above the mean. The result is called $z$:
#
# $$z = \frac{\text{value} - \text{mean}}{\text{standard deviation}}$$
#
# By hand, B's 88 kg becomes ${(88 - 69) / 13.08 \approx 1.45}$. A $z$ of 0 is exactly average, and a negative $z$ is below average.
#
# ### Is that true?
#
# > "Weigh the customers in grams, and every standardised weight comes out just as it did in kilograms."
#
# Here `.round(2)` rounds each number to two decimal places.

# %%
grams = 1000 * kg

z_from_kg = (kg - kg.mean()) / kg.std()
z_from_grams = (grams - grams.mean()) / grams.std()
print("from kilograms:", z_from_kg.round(2))
print("from grams:    ", z_from_grams.round(2))

# %% [markdown]
# **True.** In grams, the top of the fraction is 1,000 times as large, and so is the bottom. The unit cancels out, which is just what the shop needs.
#
# ### A whole table at once
#
# The shop keeps a table, with a row for each customer and a column for each feature. Its `.shape` gives the number of rows, then the number of columns.
#
# `.max()`, `.mean()` and `.std()` use every number in the table, which would mix metres with kilograms. To keep them apart, add `axis=0`, which means "work down each column". (`axis=1` works along each row. In a table, it is the same as lesson 01's `axis=-1`.)

# %%
customers = np.array([[1.92, 72], [1.71, 88], [1.64, 64], [1.55, 52]])

print("shape:", customers.shape)
print("largest of all:", customers.max())
print("largest in each column:", customers.max(axis=0))

# %% [markdown]
# That last result is one row, with a number for each column. If you subtract such a row from the table, or divide by it, NumPy applies it to every row. Here every height has 1.92 subtracted from it, and every weight has 88:

# %%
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
    means = table.mean(axis=0)  # one for each column
    spreads = table.std(axis=0)
    return (table - means) / spreads


### END SOLUTION

# %% nbgrader={"grade_id": "scale-check", "grade": true, "points": 1}
work.check("scale", my_standardise)

# %% [markdown]
# Standardising is a choice too. It gives every feature an equal say, whether or not it deserves one. That is a sound start when the units differ. When they are the same, as with east and north on a map, it can distort distances that were already right.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## The third choice: the features
#
# If two features help, would a thousand help more? Two different things can go wrong, and we will take them in turn.
#
# ### Features that do not matter
#
# The shop also knows each customer's house number, day of birth, and much else. Such a feature is **irrelevant**: it says nothing about the target, the jacket size. But the formula cannot know that.
#
# **Predict.** The shop looks for the 10 customers, out of 50, who are most like you. Then it adds five irrelevant features, standardises them, and searches again. How many of the 10 good matches does it still find?
#
# **Play.** You are the cross, among some made-up customers. The 10 good matches, who are nearest in height and weight, have rings round them. The blue dots are the 10 that the search finds, using all its features.
#
# - Raise **extra features**, one step at a time. Where do the blue dots go?
# - Picking 10 customers blindly would find 2 good matches on average. With 200 extra features, is the search much better than that?

# %%
explore.irrelevant_features()

# %% [markdown]
# <details><summary>Answers</summary>
#
# With five irrelevant features, it finds only 4 of the 10.
#
# - They leave the rings and scatter. Someone of quite the wrong build can now come out nearest, thanks to a house number like yours.
# - No, it finds 2. The two features that matter have been outvoted. The curve's bump at 50 is just luck.
#
# </details>
#
# Irrelevant features do harm in two steps. First, they shrink the lead that a good match has. Suppose that Asha's gap from you is 0 on the one feature that matters, and Ben's is 3. Now add 16 irrelevant features, on each of which both differ from you by 1. Asha is now ${\sqrt{16} = 4}$ away, and Ben is ${\sqrt{9 + 16} = 5}$ away. Her lead has shrunk from 3 to 1.
#
# Second, real gaps are not all 1. If Ben's irrelevant gaps happen to be a little smaller than Asha's, that luck can overturn her small lead.
#
# ### Exercise 5: a difference drowned out
#
# This exercise measures the first step alone. On the one feature that matters, B's gap from A is 0 and C's gap from A is {{drowned.gap}}. Someone adds {{drowned.extras}} irrelevant features, and on each of them both B and C have a gap of 1 from A.
#
# In Euclidean distance, how much farther from A is C than B now? Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "drowned", "solution": true}
farther_by = ...

### BEGIN SOLUTION
noise = work.given("drowned")
to_b = np.sqrt(noise.extras)  # each extra feature adds 1 under the root
to_c = np.sqrt(noise.gap**2 + noise.extras)
farther_by = to_c - to_b
### END SOLUTION

# %% nbgrader={"grade_id": "drowned-check", "grade": true, "points": 1}
work.check("drowned", farther_by)

# %% [markdown]
# ### Near meets far
#
# The second trouble has nothing to do with the target. It can strike even if every feature matters.
#
# Make 200 points whose features are all random numbers between 0 and 1. Stand on one point, and measure the distance to the other 199. Then divide the nearest distance by the farthest. A result close to 0 means that the nearest point really stands out. A result close to 1 means that all are about equally far.
#
# **Predict.** With 2 features, nearest ÷ farthest is 0.03. With 1,000 features, will it be closer to 0.01, 0.5 or 0.9?
#
# **Play.** You stand on the cross. Each dot is drawn at its distance from you, with the farthest on the outer circle. A dot's direction means nothing.
#
# - Raise the dimension, which is the number of features. At about what dimension is the nearest point half as far away as the farthest?
# - Pick another **distance** in the menu. Does it escape the effect?

# %%
explore.many_dimensions()

# %% [markdown]
# <details><summary>Answers</summary>
#
# It is 0.92. The space around you empties, and the nearest point is hardly any nearer than the farthest.
#
# - Between 20 and 25. The curve's small dips are the luck of these 200 points.
# - No. With 1,000 features, Manhattan gives 0.90 and Chebyshev 0.93.
#
# </details>
#
# **Name it.** Distances bunching together like this is **distance concentration**. It is one of several troubles known as the **curse of dimensionality**.
#
# It happens because luck evens out. To be much nearer than the rest, a point needs small gaps in most of its features at once. That is like throwing low on most of your dice: easy with one die, and hopeless with a thousand.
#
# Let 200 players try it. `np.random.RandomState(0)` makes a source of random numbers. The 0 is its **seed**: the same seed always gives the same numbers, so your results will match ours. Its `randint(1, 7, ...)` fills a table with whole numbers from 1 to 6.

# %%
random = np.random.RandomState(0)

for dice in [1, 10, 1000]:
    throws = random.randint(1, 7, size=(200, dice))  # a row for each player
    averages = throws.mean(axis=1)
    print(f"averages run from {averages.min():.2f} to {averages.max():.2f} (dice each: {dice})")

# %% [markdown]
# With a thousand dice, even the luckiest player is close to 3.5. In the same way, with a thousand gaps, even the nearest point is close to the usual distance.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Is that true?
#
# > "Any table with 1,000 columns makes near and far look alike."
#
# The dice were **independent**: one throw tells you nothing about the next. So were our random features. To test the claim, we will compare them with the opposite extreme: just two features, copied over and over.
#
# We will need to pick out parts of a table. A colon makes a **slice**, which is a run of rows or of columns:
#
# | Python | Picks |
# |---|---|
# | `table[0]` | the first row |
# | `table[1:]` | the rows from number 1 on, which is all but the first |
# | `table[:, :2]` | every row, but only the first two columns |
#
# `rand(200, 1000)` makes the explorer's random points. `np.tile` lays 500 copies of their first two columns side by side.

# %%
independent = np.random.RandomState(0).rand(200, 1000)
copied = np.tile(independent[:, :2], 500)
print("shapes:", independent.shape, "and", copied.shape)


def nearest_over_farthest(table):
    distances = minkowski(table[0], table[1:], 2)  # from the first row to each of the others
    return distances.min() / distances.max()


print(f"independent features: {nearest_over_farthest(independent):.2f}")
print(f"copied features:      {nearest_over_farthest(copied):.2f}")

# %% [markdown]
# **False.** The copied table has 1,000 columns, yet it gives the 0.03 that two features gave. Copying is like throwing two dice and writing the result down 500 times. The luck never gets a chance to even out.
#
# Real tables usually lie between these extremes, because their features tend to move together, as height and weight do. That is why distance can still work in many dimensions.
#
# Keep the two troubles apart, since they have different cures:
#
# | Trouble | It is about | Cure |
# |---|---|---|
# | irrelevant features | how a feature relates to the *target* | leave them out. Lesson 05 measures which features matter |
# | many independent features | how the features relate to *each other* | keep only the most useful few. Where some do move together, lesson 09 shows how to combine them |
#
# ## Making the choices
#
# ### Exercise 6: which p?
#
# A weather station describes each day by 24 hourly temperatures, and looks for the most similar day in the past. Now and then its thermometer gives one wild reading, which should count for as little as possible. The station uses a fast search that relies on the triangle inequality.
#
# Which $p$ should it give to Minkowski's formula: {{sensors.options}}?

# %% nbgrader={"grade_id": "sensors", "solution": true}
best_p = ...

### BEGIN SOLUTION
best_p = ...
### END SOLUTION

# %% nbgrader={"grade_id": "sensors-check", "grade": true, "points": 1}
work.check("sensors", best_p)

# %% [markdown]
# ### Exercise 7 (challenge): mend the shop
#
# Write a search that no change of unit can upset. `customers` is a table, with a row for each earlier customer and any number of features. `new` is one more customer, as a point.
#
# Standardise both `customers` and `new`, using the means and standard deviations of the earlier customers alone. Give back the number of the row that is then nearest to `new` by Euclidean distance, counting from 0. For our shop that is row 2, customer C.


# %% nbgrader={"grade_id": "jacket", "solution": true}
def best_match(new, customers):
    return ...


### BEGIN SOLUTION
def best_match(new, customers):
    spreads = customers.std(axis=0)
    distances = []
    for row in customers:
        z_difference = (row - new) / spreads  # both would lose the same mean, so it cancels
        distances.append(np.sqrt(np.sum(z_difference**2)))
    return np.argmin(distances)


### END SOLUTION

# %% nbgrader={"grade_id": "jacket-check", "grade": true, "points": 1}
work.check("jacket", best_match)

# %% [markdown]
# ## The same in SciPy and scikit-learn
#
# SciPy has the Minkowski distance, and agrees with us about gaps of 3 and 4.

# %%
from scipy.spatial import distance

print(f"ours:    {minkowski([2, 2], [5, 6], 3):.3f}")
print(f"SciPy's: {distance.minkowski([2, 2], [5, 6], 3):.3f}")

# %% [markdown]
# The machine learning library scikit-learn standardises with a `StandardScaler`, in two steps. First `fit` finds each column's mean and standard deviation, and remembers them. Then `transform` uses them to standardise a table.
#
# This course's library does both steps in `standardize`, spelt the American way. `np.allclose` asks whether two arrays agree, apart from tiny rounding errors.

# %%
from sklearn.preprocessing import StandardScaler

from lessons_lib.models import standardize

customers = np.array([[1.92, 72], [1.71, 88], [1.64, 64], [1.55, 52]])

scaler = StandardScaler()
scaler.fit(customers)
theirs = scaler.transform(customers)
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
# | irrelevant features | they drown out those that matter | leave them out |
# | many independent features | luck evens out, so near and far look alike | check that the nearest still stands out |

# %%
work.summary()

# %% [markdown]
# **Next:** the distance between a model's answers and the right answers is its error, in {{lesson.next}}
