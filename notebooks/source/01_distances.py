# %% [markdown]
# # 01 · How far apart are two points?
#
# A café is 3 blocks east of you and 4 blocks north. How far away is it? A crow would say 5. A taxi driver would say 7. A chess king would say 4. All three are right.
#
# A machine that recommends a song or recognises a flower needs a number for "how alike are these two things?". That number is a **distance**, and someone has to choose which one.
#
# **In about {{lesson.minutes}} minutes (an estimate, with places to stop on the way) you will learn to**
#
# - work out the Euclidean, Manhattan and Chebyshev distances, by hand and in NumPy;
# - say what makes the three differ, and choose one for a job;
# - describe a song as a point, and find the song that is most like it.
#
# First, two questions from lesson 00. Answer each in your head, then click on it.
#
# <details><summary>In the taxi story, what was the feature, and what was the target?</summary>
#
# The feature was what we knew beforehand: the length of the ride. The target was what we wanted to predict: the fare.
#
# </details>
#
# <details><summary>Why did we drop the minus signs before averaging the misses?</summary>
#
# Otherwise a prediction that is too high would cancel one that is too low. You will need the same trick today.
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import distances as explore

work = Workbook("01_distances")

# %% [markdown]
# ## Things as points
#
# Two numbers fix a place on a map: how far east, $x$, and how far north, $y$. They are its **coordinates**. A list of coordinates is called a **point** or a **vector**, and the number of coordinates is its **dimension**. Each direction that we measure along is an **axis**.
#
# In NumPy, a point is an array. You are at A, which is (2, 2), and the café is at B, which is (5, 6). Subtract the two and drop the minus signs, and you have the **gap** along each axis. Dropping the sign is called taking the **absolute value**: ${|2 - 5| = 3}$.

# %%
a = np.array([2, 2])
b = np.array([5, 6])

print("a - b:", a - b)
print("gaps: ", np.abs(a - b))

# %% [markdown]
# All three distances in this lesson start from these gaps. The three differ only in how they boil the gaps down to one number.
#
# ## The crow: Euclidean distance
#
# The crow flies in a straight line. That line and the two gaps make a right-angled triangle.
#
# **Predict.** The gaps from A to B are 3 and 4. If you double both, what happens to the length of the straight line?
#
# **Play.** Drag a ringed point, or move its sliders. The close-up draws a square on each side of the triangle, and zooms to keep them in view. The number in a square is its area: how many tiles of 1 by 1 it holds.
#
# - Move B to (8, 10) to test your prediction.
# - Add up the areas of the purple and gold squares. Can you make the total differ from the area of the blue one?
# - Put B level with A. What is left of the formula under the picture?

# %%
explore.pythagoras()

# %% [markdown]
# <details><summary>Answers</summary>
#
# - The line doubles, from 5 to 10. Each square holds four times as many tiles: 36, 64 and 100.
# - You cannot. Wherever the points are, the two areas add up to the blue one.
# - One gap is 0, so its square vanishes. The distance is just the other gap.
#
# </details>
#
# **Name it.** The areas of the two smaller squares always add up to the area of the largest. That is Pythagoras' theorem. So to find the straight line, square the gaps, add the squares, and take the square root. This is the **Euclidean distance**:
#
# $$\text{Euclidean}(a, b) = \sqrt{\sum_i (a_i - b_i)^2}$$
#
# Read it from the inside out. $a_i$ is coordinate number $i$ of the point $a$, so ${(a_i - b_i)^2}$ is one squared gap. The sign $\sum_i$, called sigma, means "add this up for every $i$". By hand, gaps of 3 and 4 give ${\sqrt{9 + 16} = 5}$.
#
# A sigma is a loop. Below, `zip(a, b)` pairs up the coordinates: first 2 with 5, then 2 with 6. Each time round, the two names after `for` take the two numbers of one pair.
#
# `np.sqrt` takes a square root. Python writes a power with `**`. Do not use `^`, which means something else.

# %%
total = 0
for a_i, b_i in zip(a, b):
    total += (a_i - b_i) ** 2
print("the squares add up to", total, "and its root is", np.sqrt(total))

# %% [markdown]
# NumPy needs no loop. It squares every gap at once, and `np.sum` is the sigma.

# %%
squares = (a - b) ** 2
total = np.sum(squares)
print(squares, "add up to", total, "and its root is", np.sqrt(total))

# %% [markdown]
# ### Exercise 1: the crow's distance
#
# To warm up, turn those steps into a function that gives the Euclidean distance. `a` and `b` arrive as NumPy arrays of the same length, which need not be 2.


# %% nbgrader={"grade_id": "crow", "solution": true}
def my_euclidean(a, b):
    return ...


### BEGIN SOLUTION
def my_euclidean(a, b):
    squares = (a - b) ** 2
    return np.sqrt(np.sum(squares))


### END SOLUTION

# %% nbgrader={"grade_id": "crow-check", "grade": true, "points": 1}
work.check("crow", my_euclidean)

# %% [markdown]
# ## The taxi: Manhattan distance
#
# A taxi cannot fly over the buildings. It drives along streets that cross at right angles, as many do in Manhattan. Ours run east–west and north–south.
#
# ### Is that true?
#
# > "A taxi that zigzags along the diagonal drives less than one that turns only once."
#
# **Predict.** The zigzag does stay closer to the crow's line. How many blocks does it save?
#
# **Play.** A is now at (0, 0), and the gaps are still 3 and 4. The ▶ button beside a slider steps through it for you.
#
# - Go through all 35 routes, and watch their length.
# - Compare the two rows of arrows. Which row changes with the route?
# - Drag B to a place that has only one shortest route.

# %%
explore.taxi_routes()

# %% [markdown]
# <details><summary>Answers</summary>
#
# The claim is **false**. The zigzag saves nothing.
#
# - Every route is 7 blocks long.
# - Only the upper row, "in the order driven". Once sorted, every route is the same: 3 blocks east and 4 blocks north.
# - Anywhere due east or due north of A. With only one direction to drive in, there is no order to choose.
#
# </details>
#
# **Name it.** Every route that never heads away from B has the same length: the sum of the gaps. This is the **Manhattan distance**:
#
# $$\text{Manhattan}(a, b) = \sum_i |a_i - b_i|$$
#
# By hand, gaps of 3 and 4 give ${3 + 4 = 7}$. The absolute value matters, because driving west burns as much fuel as driving east. (The crow could do without it, since a square is never negative.)

# %%
a = np.array([2, 2])
b = np.array([5, 6])

total = 0
for a_i, b_i in zip(a, b):
    total += abs(a_i - b_i)
print("with a loop:", total)

print("with NumPy: ", np.sum(np.abs(a - b)))

# %% [markdown]
# ### Exercise 2: a taxi ride
#
# A taxi drives along a grid of streets from `{{taxi.a}}` to `{{taxi.b}}`. Negative coordinates are west or south of the city centre. How many blocks long is its shortest route?

# %% nbgrader={"grade_id": "taxi", "solution": true}
blocks = ...

### BEGIN SOLUTION
ride = work.given("taxi")  # the numbers in the question
blocks = abs(ride.a[0] - ride.b[0]) + abs(ride.a[1] - ride.b[1])
### END SOLUTION

# %% nbgrader={"grade_id": "taxi-check", "grade": true, "points": 1}
work.check("taxi", blocks)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## The king: Chebyshev distance
#
# In one move, a chess king steps to any of the eight squares around it. A diagonal step costs no more than a straight one.
#
# **Predict.** How many moves does the king need to go 3 squares across and 3 squares up?
#
# **Play.** Each square shows how many moves the king needs to reach it.
#
# - Move the flag up and down its column. When does the number of moves change?
# - Put the king near the middle. What shape do the squares numbered 2 make?

# %%
explore.king_on_a_board()

# %% [markdown]
# <details><summary>Answers</summary>
#
# Three moves, not six. Each diagonal step closes both gaps at once.
#
# - Only when the flag reaches the top row. The gap across is 5, so the king needs 5 moves until the gap upwards is larger than 5.
# - A square ring. To the king, its corners are no farther away than the middles of its sides.
#
# </details>
#
# **Name it.** The king closes the smaller gap for free while it works on the larger one, so only the largest gap counts. This is the **Chebyshev distance**:
#
# $$\text{Chebyshev}(a, b) = \max_i |a_i - b_i|$$
#
# Where $\sum_i$ adds the gaps up, $\max_i$ keeps the largest. By hand, gaps of 3 and 4 give ${\max(3, 4) = 4}$. Think of a crane that lifts a load and swings it at the same time: the job lasts as long as the longer of the two movements.

# %%
a = np.array([2, 2])
b = np.array([5, 6])

largest = 0
for a_i, b_i in zip(a, b):
    largest = max(largest, abs(a_i - b_i))
print("with a loop:", largest)

gaps = np.abs(a - b)
print("with NumPy: ", np.max(gaps))

# %% [markdown]
# ### Exercise 3: a king who walks backwards
#
# This function should give the Chebyshev distance. It is right for some points and wrong for others. Run the check to see an input that it gets wrong, then fix the bug.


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
# **Play.**
#
# - Drag B all round A, and watch the order of the three bars.
# - Find places for B where all three bars are equal.

# %%
explore.three_routes()

# %% [markdown]
# <details><summary>Answers</summary>
#
# - Neither can happen. For any two points, Chebyshev ≤ Euclidean ≤ Manhattan. The king's route can *look* longer than the crow's, but it is counted in moves, and a diagonal move counts as 1.
# - The three agree when B is level with A, or straight above or below it. Then there is only one gap to combine.
#
# </details>
#
# This explorer can take your own points, and add a fourth bar for your function from exercise 1. Try this in a new cell:
#
# `explore.three_routes(a=(-20, 5), b=(40, 30), distance=my_euclidean)`
#
# ### Is that true?
#
# > "Wherever the café is on the map, the taxi never drives more than one and a half times as far as the crow flies."
#
# Only the shape of the triangle matters, not its size. So hold one gap at 10, and let the other grow.

# %%
for other_gap in [0, 2, 5, 10, 20, 50, 1000]:
    gaps = np.array([10, other_gap])
    taxi = np.sum(gaps)
    crow = np.sqrt(np.sum(gaps**2))
    print(f"gaps 10 and {other_gap}: the taxi goes {taxi / crow:.2f} times as far")

# %% [markdown]
# **True.** The taxi is worst off when the two gaps are equal. For gaps of 1 and 1 it drives 2, while the crow flies $\sqrt{2}$. That is about 1.41 times as far, and on a flat map it never gets worse.
#
# ### Exercise 4: Manhattan twice Chebyshev
#
# A is at `{{twice.a}}`. Find a place for B where its Chebyshev distance from A is {{twice.moves}}, and its Manhattan distance is twice that, {{twice.blocks}}. Reason it out, or hunt for it in the explorer of the three routes. Write down where B is, as `(x, y)`.

# %% nbgrader={"grade_id": "twice", "solution": true}
place_of_b = ...

### BEGIN SOLUTION
goal = work.given("twice")  # the two gaps must be equal
place_of_b = (goal.a[0] + goal.moves, goal.a[1] + goal.moves)
### END SOLUTION

# %% nbgrader={"grade_id": "twice-check", "grade": true, "points": 1}
work.check("twice", place_of_b)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## More dimensions
#
# The café moves to the top of a tower. Now a place needs a third coordinate, the height $z$, and there are three gaps.
#
# **Predict.** What would the three distances be from (0, 0, 0) to (1, 2, 2)?
#
# **Play.** Drag the points in the panels "From above" and "Height". The panel "In space" shows the taxi's trip in three stretches, or legs: along $x$ (purple), $y$ (gold) and $z$ (grey).
#
# - Turn the view. Does any distance change?
# - Lower B to the height of A. Which formulas do you get back?

# %%
explore.three_dimensions()

# %% [markdown]
# <details><summary>Answers</summary>
#
# Manhattan is ${1 + 2 + 2 = 5}$: drive two legs, then take the lift. Euclidean is ${\sqrt{1 + 4 + 4} = 3}$. Chebyshev is the largest gap, 2.
#
# - No. You are only walking round the scene, and the gaps stay the same.
# - Those of the flat map. A gap of 0 adds nothing to any of the three.
#
# </details>
#
# Nothing in the formulas says "two" or "three". We cannot draw four dimensions, but we can still add four gaps.
#
# That is what makes distance useful for learning, because coordinates need not be places. Any feature that you can measure, such as a song's speed, can be a coordinate. Each example then becomes a point, and similar examples become nearby points.
#
# ### Exercise 5: two songs
#
# A music service scores each song from 0 to 100 on four features: speed, loudness, cheerfulness and amount of singing. One song scores `{{songs.a}}` and another `{{songs.b}}`. What is the Euclidean distance between them?
#
# Give at least two decimal places, or let Python work it out. Plain lists cannot be subtracted, so put each inside `np.array(...)` first.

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
# **Play.** The gaps are now measured along the turned streets. They are the sides of the tinted rectangle.
#
# - Turn the streets from 0 to 90 degrees. At which angle is the taxi worst off? How is the king doing there?
# - Move B. Is there any place, apart from A itself, where the Manhattan curve is flat?

# %%
explore.turning_grid()

# %% [markdown]
# <details><summary>Answers</summary>
#
# Manhattan and Chebyshev change, because the gaps do. The straight line does not depend on the streets at all.
#
# - At 45 degrees, where the two gaps are equal. The taxi drives 5.66. The king is at its best there, with 2.83, because all its steps are diagonal.
# - No. Wherever B is, at some angle a street runs straight to it, and at other angles the taxi has to turn a corner.
#
# </details>
#
# ## Choosing a distance
#
# Ask what a large gap should cost, compared with several small ones. Here are two sets of four gaps. Each set adds up to 8:
#
# | Gaps | Manhattan | Euclidean | Chebyshev |
# |---|---|---|---|
# | 2, 2, 2, 2 | 8 | 4 | 2 |
# | 8, 0, 0, 0 | 8 | 8 | 8 |
#
# Manhattan cares only about the total. Euclidean counts one large gap as farther than several small ones with the same total. Chebyshev sees nothing but the worst.
#
# Then ask whether the axes mean anything. An open field has no streets, so you could draw its axes at any angle. The distance should not depend on your choice. Of our three, only Euclidean holds still when the axes turn.
#
# ### Exercise 6: which distance?
#
# A factory measures the length, width and thickness of each shelf, and compares them with the plan. A shelf fits if none of the three is off by more than 2 mm. The factory wants to work out one number, the distance between the shelf and the plan, and reject the shelf if that is above some limit.
#
# Which distance always gets it right: {{parts.options}}? Give its name, in quotes.

# %% nbgrader={"grade_id": "parts", "solution": true}
best_distance = ...

### BEGIN SOLUTION
best_distance = ...
### END SOLUTION

# %% nbgrader={"grade_id": "parts-check", "grade": true, "points": 1}
work.check("parts", best_distance)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## From a distance to a recommendation
#
# A music service has many songs. They fit in one array, as a **table** with a row for each song and a column for each feature. To make one, give `np.array` a list of lists.
#
# `library[0]` is the first row, and a `for` loop takes the rows one at a time.

# %%
library = np.array(
    [
        [90, 85, 70, 40],  # a dance track
        [20, 15, 30, 0],  # a piano piece
        [35, 30, 25, 90],  # a ballad
    ]
)

print("row 1 is", library[1])
for row in library:
    print("speed", row[0], "and singing", row[3])

# %% [markdown]
# ### Exercise 7 (challenge): what to play next
#
# Build the recommender. `song` is the point that a listener has just enjoyed, and `library` is a table of other songs. Give back the number of the row that is nearest to `song` by **Manhattan** distance, counting from 0. There may be any number of rows and of features.
#
# For instance, the song `[30, 30, 30, 80]` is most like the ballad above, so the answer would be 2.


# %% nbgrader={"grade_id": "playlist", "solution": true}
def most_alike(song, library):
    return ...


### BEGIN SOLUTION
def most_alike(song, library):
    distances = []
    for row in library:
        distances.append(np.sum(np.abs(song - row)))
    return np.argmin(distances)


### END SOLUTION

# %% nbgrader={"grade_id": "playlist-check", "grade": true, "points": 1}
work.check("playlist", most_alike)

# %% [markdown]
# That search is the heart of a real model, which you will meet in lesson 07.
#
# ## Inside the library
#
# Later lessons take their distances from this course's own library of code, `lessons_lib`. `show_source` displays the very code that runs.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import chebyshev, euclidean, manhattan

show_source(euclidean, manhattan, chebyshev)

# %% [markdown]
# Look at the three `return` lines first: they are the three formulas. The rest is what a library wraps round a formula, and you will see it in every listing.
#
# | Piece | What it is |
# |---|---|
# | `@overflow_safe` | A **decorator**, which adds something to the function below it. This one steps in when a number is too huge or too tiny for the computer |
# | `a: ArrayLike`, `-> Measure` | **Type hints**: notes on what goes in (a list or an array) and what comes out (a number, or an array of them). They do not change the result |
# | the text in `"""` | The **docstring**, which says what the function does. After `>>>` comes an example, and then its result |
# | `gaps(a, b)` | Our `np.abs(a - b)`, with checks that the points match in length and have no missing numbers |
# | `axis=-1` | "Work along each row." For one pair of points it changes nothing. Given a table, it gives one distance for each row |
#
# So one call can measure a song against every row of a table. The ballad is nearest, at 20. (NumPy prints 20.0 as `20.`)

# %%
library = np.array([[90, 85, 70, 40], [20, 15, 30, 0], [35, 30, 25, 90]])
print(manhattan([30, 30, 30, 80], library))

# %% [markdown]
# ## The same in SciPy
#
# SciPy has all three, and calls Manhattan `cityblock`. It agrees with us about the café. (In an f-string, `:g` prints a number briefly: 5, not 5.0.)

# %%
from scipy.spatial import distance

a = np.array([2, 2])
b = np.array([5, 6])

print(f"Euclidean: ours {euclidean(a, b):g}, SciPy's {distance.euclidean(a, b):g}")
print(f"Manhattan: ours {manhattan(a, b):g}, SciPy's {distance.cityblock(a, b):g}")
print(f"Chebyshev: ours {chebyshev(a, b):g}, SciPy's {distance.chebyshev(a, b):g}")

# %% [markdown]
# ## Summary
#
# | Distance | Traveller | What it does with the gaps | Gaps 3 and 4 | Choose it when |
# |---|---|---|---|---|
# | Euclidean | crow | square, add, take the root | 5 | the direction of the axes should not matter |
# | Manhattan | taxi | add | 7 | every bit of every gap costs the same |
# | Chebyshev | king | keep the largest | 4 | only the worst gap matters |

# %%
work.summary()

# %% [markdown]
# **Next:** the three distances turn out to be one formula with a dial on it, in {{lesson.next}}
