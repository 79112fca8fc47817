# %% [markdown]
# # 01 · How far apart are two points?
#
# A café is 3 blocks east of you and 4 blocks north. How far away is it? A crow would say 5. A taxi driver would say 7. A chess king would say 4. All three are right.
#
# A machine that recommends a song or recognises a flower needs a number for "how alike are these two things?". That number is a **distance**, and someone has to choose which one.
#
# **In about 35 minutes you will learn to**
#
# - describe a thing as a point, in any number of dimensions;
# - work out the Euclidean, Manhattan and Chebyshev distances, by hand and in NumPy;
# - say when the three agree, and what makes them differ.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import distances as explore

work = Workbook("01_distances")

# %% [markdown]
# ## Things as points
#
# Two numbers fix a place on a map: how far east, $x$, and how far north, $y$. They are its **coordinates**. A list of coordinates is called a **point** or a **vector**, and the length of the list is its **dimension**.
#
# In NumPy, a point is an array. Here are two, which the pictures call A and B. Subtract them and drop the minus signs, and you have the **gap** along each axis. Dropping the sign is called taking the **absolute value**: $|2 - 5| = 3$.

# %%
a = np.array([2, 2])
b = np.array([5, 6])

print("a - b:", a - b)
print("gaps: ", np.abs(a - b))

# %% [markdown]
# Every distance in this lesson starts from these gaps. They differ only in how they boil the gaps down to one number.
#
# ## The crow: Euclidean distance
#
# **Predict.** The gaps from A to B are 3 and 4. If you double both, what happens to the length of the straight line between A and B?
#
# <details><summary>Answer</summary>
#
# It doubles, from 5 to 10. The whole triangle is drawn twice as large.
#
# </details>
#
# **Play.** Drag a ringed point, or move its sliders.
#
# - Move B to (8, 10) to test your prediction.
# - Add up the areas of the two smaller squares. Can you make the total differ from the area of the blue one?
# - Put B level with A. What is left of the formula?

# %%
explore.pythagoras()

# %% [markdown]
# **Name it.** The two smaller squares always add up to the blue one: that is Pythagoras' theorem. So to find the straight line, square the gaps, add the squares, and take the square root. This is the **Euclidean distance**:
#
# $$\text{Euclidean}(a, b) = \sqrt{\sum_i (a_i - b_i)^2}$$
#
# Here $a_i$ is coordinate number $i$ of the point $a$, and $\sum_i$ means "add this up over every $i$". By hand, gaps of 3 and 4 give $\sqrt{9 + 16} = 5$. Python writes a power with `**`. Do not use `^`, which means something else.

# %%
squares = (a - b) ** 2
total = np.sum(squares)
print(squares, "add up to", total, "and its root is", np.sqrt(total))

# %% [markdown]
# ### Exercise 1: the crow's distance
#
# Turn those steps into a function. `a` and `b` arrive as NumPy arrays of the same length, which need not be 2.


# %% nbgrader={"grade_id": "crow", "solution": true}
def my_euclidean(a, b):
    return ...


### BEGIN SOLUTION
def my_euclidean(a, b):
    return np.sqrt(np.sum((a - b) ** 2))


### END SOLUTION

# %% nbgrader={"grade_id": "crow-check", "grade": true, "points": 1}
work.check("crow", my_euclidean)

# %% [markdown]
# ## The taxi: Manhattan distance
#
# A taxi cannot fly over the buildings. It drives along streets that run east–west or north–south, as many do in Manhattan.
#
# ### Is that true?
#
# > "A taxi that zigzags along the diagonal drives less than one that turns only once."
#
# **Predict.** The zigzag does stay closer to the crow's line. How many blocks does it save?
#
# <details><summary>Answer</summary>
#
# None. Each route needs 3 blocks east and 4 blocks north. Only their order changes.
#
# </details>
#
# **Play.**
#
# - Slide through all 35 routes, and watch their length.
# - Compare the two rows of arrows. Which row changes with the route?
# - Drag B to a place that has only one shortest route.

# %%
explore.taxi_routes()

# %% [markdown]
# **Name it.** The claim is false: every route that never heads away from B has the same length, the sum of the gaps. This is the **Manhattan distance**:
#
# $$\text{Manhattan}(a, b) = \sum_i |a_i - b_i|$$
#
# By hand, gaps of 3 and 4 give $3 + 4 = 7$. The absolute value matters, because driving west burns as much fuel as driving east.

# %%
gaps = np.abs(a - b)
print(np.sum(gaps))

# %% [markdown]
# ### Exercise 2: a taxi ride
#
# A taxi drives from `{{taxi.a}}` to `{{taxi.b}}`. Negative coordinates are west or south of the city centre. How many blocks long is its shortest route?

# %% nbgrader={"grade_id": "taxi", "solution": true}
blocks = ...

### BEGIN SOLUTION
ride = work.given("taxi")  # the numbers in the question
blocks = abs(ride.a[0] - ride.b[0]) + abs(ride.a[1] - ride.b[1])
### END SOLUTION

# %% nbgrader={"grade_id": "taxi-check", "grade": true, "points": 1}
work.check("taxi", blocks)

# %% [markdown]
# ## The king: Chebyshev distance
#
# In one move, a chess king steps to any of the eight squares around it. A diagonal step costs no more than a straight one.
#
# **Predict.** How many moves does the king need to go 3 squares across and 3 squares up?
#
# <details><summary>Answer</summary>
#
# Three, not six. The king does not take turns between the axes: each diagonal step closes both gaps at once.
#
# </details>
#
# **Play.**
#
# - Move the flag up and down its column. When does the number of moves change?
# - Put the king near the middle. What shape do the squares numbered 2 make?

# %%
explore.king_on_a_board()

# %% [markdown]
# **Name it.** The king closes the smaller gap for free while it works on the larger one, so only the largest gap counts. This is the **Chebyshev distance**:
#
# $$\text{Chebyshev}(a, b) = \max_i |a_i - b_i|$$
#
# By hand, gaps of 3 and 4 give $\max(3, 4) = 4$. It suits any job that is finished only when its slowest part is, such as a crane whose two motors run at once.

# %%
print(np.max(gaps))

# %% [markdown]
# ### Exercise 3: a king who walks backwards
#
# This function is right for some points and wrong for others. Run the check to see an input that it gets wrong, then fix the bug.


# %% nbgrader={"grade_id": "king", "solution": true}
def my_chebyshev(a, b):
    return np.max(a - b)


### BEGIN SOLUTION
def my_chebyshev(a, b):
    return np.max(np.abs(a - b))  # a gap is never negative


### END SOLUTION

# %% nbgrader={"grade_id": "king-check", "grade": true, "points": 1}
work.check("king", my_chebyshev)

# %% [markdown]
# ## All three at once
#
# **Predict.** Can the taxi's distance ever be less than the crow's? Can the king's ever be more?
#
# <details><summary>Answer</summary>
#
# Neither can happen. For any two points, Chebyshev ≤ Euclidean ≤ Manhattan. The king's route can *look* longer than the crow's, but it is counted in moves, and a diagonal move counts as 1.
#
# </details>
#
# **Play.**
#
# - Find places for B where all three bars are equal.
# - Change the cell to `explore.three_routes(distance=my_euclidean)`. Your function from exercise 1 gets a bar of its own.
# - Bring your own points: `explore.three_routes(a=(-20, 5), b=(40, 30))`.

# %%
explore.three_routes()

# %% [markdown]
# The three agree when the points differ along one axis only, because then there is only one gap to combine.
#
# ### Exercise 4: Manhattan twice Chebyshev
#
# Change the cell above back to `explore.three_routes()`, run it, and put A at `{{twice.a}}`. Move B until the Chebyshev distance is {{twice.moves}} and the Manhattan distance is twice that, {{twice.blocks}}. Write down where B is, as `(x, y)`.

# %% nbgrader={"grade_id": "twice", "solution": true}
place_of_b = ...

### BEGIN SOLUTION
goal = work.given("twice")  # the two gaps must be equal, so B is on a diagonal through A
place_of_b = (goal.a[0] + goal.moves, goal.a[1] + goal.moves)
### END SOLUTION

# %% nbgrader={"grade_id": "twice-check", "grade": true, "points": 1}
work.check("twice", place_of_b)

# %% [markdown]
# ## More dimensions
#
# Add a third coordinate, the height $z$, and there are three gaps.
#
# **Predict.** Does a taxi's distance still mean anything in three dimensions? What would it be from (0, 0, 0) to (1, 2, 2)?
#
# <details><summary>Answer</summary>
#
# It is 1 + 2 + 2 = 5: drive two legs, then take the lift. The Euclidean distance is $\sqrt{1 + 4 + 4} = 3$, and the Chebyshev distance is 2.
#
# </details>
#
# **Play.** Drag the points in the two right-hand plots.
#
# - Turn the view. The three legs run along $x$ (purple), $y$ (gold) and $z$ (grey).
# - Lower B to the height of A. Which formulas do you get back?

# %%
explore.three_dimensions()

# %% [markdown]
# Nothing in the formulas says "two" or "three". We cannot draw four dimensions, but we can still add four gaps.
#
# That is what makes distance useful for learning, because coordinates need not be places. Any feature that you can measure, such as a song's speed, can be a coordinate. Similar things then become nearby points.
#
# ### Exercise 5: two songs
#
# A music service scores each song from 0 to 100 on four features: speed, loudness, cheerfulness and amount of singing. One song scores `{{songs.a}}` and another `{{songs.b}}`. What is the Euclidean distance between them? Give at least two decimal places, or let Python work it out. Plain lists cannot be subtracted, so put each inside `np.array(...)` first.

# %% nbgrader={"grade_id": "songs", "solution": true}
songs_apart = ...

### BEGIN SOLUTION
songs = work.given("songs")  # the numbers in the question
songs_apart = np.sqrt(np.sum((songs.a - songs.b) ** 2))
### END SOLUTION

# %% nbgrader={"grade_id": "songs-check", "grade": true, "points": 1}
work.check("songs", songs_apart)

# %% [markdown]
# ## Does the direction of the axes matter?
#
# **Predict.** A and B stay where they are, but the city is rebuilt with its streets at a new angle. Which of the three distances change?
#
# <details><summary>Answer</summary>
#
# Manhattan and Chebyshev, because the gaps are measured along the streets. The straight line does not depend on the streets at all.
#
# </details>
#
# **Play.**
#
# - Turn the streets from 0 to 90 degrees. At which angle is the taxi worst off? How is the king doing there?
# - Move B. Is there any place, apart from A itself, where the Manhattan curve is flat?

# %%
explore.turning_grid()

# %% [markdown]
# Only the Euclidean distance holds still. That makes it the natural choice when the axes are arbitrary, as on a map. Manhattan and Chebyshev make most sense when each axis means something of its own.
#
# ## The same in SciPy
#
# You will rarely write these yourself. The SciPy library has all three, and calls Manhattan `cityblock`. It agrees with this course's library, which later lessons use. (`:g` prints a number briefly: 5, not 5.0.)

# %%
from scipy.spatial import distance

from lessons_lib.metrics import chebyshev, euclidean, manhattan

print(f"Euclidean: ours {euclidean(a, b):g}, SciPy's {distance.euclidean(a, b):g}")
print(f"Manhattan: ours {manhattan(a, b):g}, SciPy's {distance.cityblock(a, b):g}")
print(f"Chebyshev: ours {chebyshev(a, b):g}, SciPy's {distance.chebyshev(a, b):g}")

# %% [markdown]
# ## Summary
#
# | Distance | Traveller | What it does with the gaps | Gaps 3 and 4 | Same when the axes turn? |
# |---|---|---|---|---|
# | Euclidean | crow | square, add, take the root | 5 | yes |
# | Manhattan | taxi | add | 7 | no |
# | Chebyshev | king | keep the largest | 4 | no |

# %%
work.summary()

# %% [markdown]
# **Next:** the three distances turn out to be one formula with a dial on it, in [02 · Minkowski distance and scale](02_minkowski_and_scale.ipynb).
