# %% [markdown]
# # 07 · Can the neighbours tell you what something is?
#
# A bottle of wine has lost its label. You can measure its chemistry, and you have the same measurements for 90 bottles whose grape you know. Which grape is it?
#
# Here is a plan: find the known wines that are most like it, and go with the majority. Lesson 01 turned "most like" into a number, so you already have all the parts of a working model.
#
# **In about 40 minutes you will learn to**
#
# - predict a class from the nearest examples, by hand and in NumPy;
# - choose how many neighbours to ask, without being fooled by a perfect score;
# - stop one feature's units from deciding every vote.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import nearest_neighbors as explore
from lessons_lib.explorers.source import show_source
from lessons_lib.models import knn_predict

work = Workbook("07_nearest_neighbors")

# %% [markdown]
# ## Ask the neighbours
#
# This is supervised learning: each training example comes with its right answer. In lesson 06 the answer was a quantity. Here it is a label, naming a class, and a model that predicts classes is a **classifier**. The new point that we ask about is the **query**.
#
# **Predict.** The point nearest to a query is a circle. Must the five nearest be mostly circles too?
#
# <details><summary>Answer</summary>
#
# No. The nearest point may be a stray, and the next four can outvote it. The explorer starts at just such a place.
#
# </details>
#
# **Play.** Here x and y are two features, and each point's shape is its class. The star is the query. A ball grows around it until it holds $k$ points, and each of them has one vote.
#
# - Lower $k$ to 1, then raise it step by step. When does the prediction change?
# - Drag the star into a crowd, then into an empty corner. What happens to the ball?
# - Change $p$, Minkowski's power from lesson 02. Do the same points still vote?

# %%
explore.the_vote()

# %% [markdown]
# **Name it.** This is **k-nearest neighbours**, or **k-NN**. With $\hat y$ for the prediction,
#
# $$\hat y = \text{the commonest label among the } k \text{ training points nearest to the query}$$
#
# Try it by hand for a query at (0, 0), with Euclidean distance:
#
# | Row | 0 | 1 | 2 | 3 | 4 |
# |---|---|---|---|---|---|
# | Point | (3, 4) | (1, 0) | (6, 8) | (0, 2) | (0, 3) |
# | Class | 0 | 0 | 0 | 1 | 1 |
# | Distance | 5 | 1 | 10 | 2 | 3 |
#
# With $k = 1$, row 1 decides alone, for class 0. With $k = 3$, rows 3 and 4 join in, and class 1 wins by two votes to one.
#
# ### Exercise 1: how big is the ball?
#
# The training points are `{{ball.points}}` and the query is `{{ball.query}}`. With $k = 3$ and Euclidean distance, what is the radius of the ball? Give at least two decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "ball", "solution": true}
radius = ...

### BEGIN SOLUTION
task = work.given("ball")  # the numbers in the question
radius = sorted(np.sqrt(np.sum((point - task.query) ** 2)) for point in task.points)[2]
### END SOLUTION

# %% nbgrader={"grade_id": "ball-check", "grade": true, "points": 1}
work.check("ball", radius)

# %% [markdown]
# ## Measure, sort, count
#
# In NumPy the points are a table with one point in each row. Subtracting the query takes it from every row, and `axis=1` adds along each row, so one line measures all the distances. Then `np.argsort` gives the row numbers in order, from the smallest distance to the largest.

# %%
points = np.array([[3, 4], [1, 0], [6, 8], [0, 2], [0, 3]])
labels = np.array([0, 0, 0, 1, 1])
query = np.array([0, 0])

distances = np.sqrt(np.sum((points - query) ** 2, axis=1))
order = np.argsort(distances)
print("distances:", distances, " rows, nearest first:", order)

# %% [markdown]
# `order[:3]` is the first three row numbers, and putting them in square brackets picks out those rows' labels. `np.bincount` counts the 0s, the 1s, and so on. `np.argmax` gives the place of the largest count, which is the winning class.

# %%
votes = labels[order[:3]]
counts = np.bincount(votes)
print("votes:", votes, " counts:", counts, " winner:", np.argmax(counts))

# %% [markdown]
# ### Exercise 2: the whole classifier
#
# Put the steps together for any `k` and any number of features, with Euclidean distance. The first three arguments are NumPy arrays, like those above. Work everything out from them, inside the function, and give back the winning label. The check has no ties in it.


# %% nbgrader={"grade_id": "classify", "solution": true}
def my_knn(points, labels, query, k):
    return ...


### BEGIN SOLUTION
def my_knn(points, labels, query, k):
    distances = np.sqrt(np.sum((points - query) ** 2, axis=1))
    votes = labels[np.argsort(distances)[:k]]
    return np.argmax(np.bincount(votes))


### END SOLUTION

# %% nbgrader={"grade_id": "classify-check", "grade": true, "points": 1}
work.check("classify", my_knn)

# %% [markdown]
# ### Exercise 3: outvoted
#
# Go back to the explorer. Keep $p = 2$, and set **query x** to {{outvoted.x}}. Move **query y** until $k$ = 1 predicts **{{outvoted.first}}** but $k$ = {{outvoted.k}} predicts **{{outvoted.winner}}**. Write the place as `(x, y)`.

# %% nbgrader={"grade_id": "outvoted", "solution": true}
place = ...

### BEGIN SOLUTION
goal = work.given("outvoted")  # several places will do: this tries every stop of the y slider
known, codes = explore.voters()
shapes = np.array(["circle", "square", "triangle"])[codes]
places = np.array([(goal.x, y / 10) for y in range(101)])
alone, together = knn_predict(known, shapes, places, 1), knn_predict(known, shapes, places, goal.k)
place = places[(alone == goal.first) & (together == goal.winner)][0]
### END SOLUTION

# %% nbgrader={"grade_id": "outvoted-check", "grade": true, "points": 1}
work.check("outvoted", place)

# %% [markdown]
# ## Ties
#
# **Predict.** An odd $k$ is often said to prevent tied votes. Does it?
#
# <details><summary>Answer</summary>
#
# Only when there are two classes. With three, five votes can split 2, 2, 1. The explorer says so when it happens.
#
# </details>
#
# No way of breaking a tie is the right one, but a model needs a rule, so that it gives the same answer every time. Ours has two. At equal distance, the earlier row counts as nearer. A tied vote goes to the tied class with the nearest voter.
#
# Here is the library's real code. The functions named `as_...` check the input, and `majority_vote` counts the votes.

# %%
from lessons_lib.models import nearest

show_source(nearest, knn_predict)

# %% [markdown]
# Notice what is missing: nothing is fitted. k-NN learns by keeping the training data, and does all its searching when a query arrives.
#
# ## How many neighbours?
#
# A classifier's **error rate** is the share of examples that it gets wrong:
#
# $$\text{error rate} = \frac{\text{number of examples with } \hat y \ne y}{n}$$
#
# Two mistakes in 40 make 0.05. The share that it gets right, here 0.95, is its **accuracy**. As in lesson 06, the model learns from *training* data, we compare settings on separate *validation* data, and *test* data waits for one final score.
#
# ### Is that true?
#
# > "A model that gets every training example right is the one to trust."
#
# **Predict.** Ask 1-NN, which is k-NN with $k = 1$, about one of its own training points. Which point is nearest to it? So what is the training error?
#
# <details><summary>Answer</summary>
#
# The point itself, at distance 0, and it votes for its own label. The training error is 0, unless two examples have the same features and different labels.
#
# </details>
#
# **Play.** Each place is tinted with the class that k-NN predicts there. The patches are **decision regions**. You see the 40 training points, but not the 200 validation points.
#
# - Raise $k$ from 1. Where is the training error lowest? Where is the validation error lowest?
# - Drag a circle deep among the squares. How large must $k$ be to make its island vanish?
# - Reset, and compare $p$ = 1, 2 and ∞. Which moves the borders more, $p$ or $k$?

# %%
explore.decision_regions()

# %% [markdown]
# **Name it.** The claim is false. With the points as they start, $k = 1$ has a training error of 0 and a validation error of 0.200. At $k = 7$ the training error is worse, 0.125, and the validation error is better, 0.130.
#
# A small $k$ *overfits*: it draws an island around every stray. A large $k$ *underfits*: at $k = 39$ nearly everyone votes, and the border is too plain to follow the data.
#
# To see how little a perfect training score proves, let the labels be coin tosses, with nothing in them to learn. In NumPy, `!=` marks each mistake `True`, and the mean of those marks is the error rate.

# %%
random = np.random.default_rng(0)  # makes 600 random points, and a 0 or a 1 for each
spots, tosses = random.random((600, 2)), random.integers(0, 2, 600)

guesses = knn_predict(spots[:300], tosses[:300], spots, k=1)  # train on 300, predict all 600
wrong = guesses != tosses
print(f"training error {np.mean(wrong[:300]):.2f}, error on new points {np.mean(wrong[300:]):.2f}")

# %% [markdown]
# It is perfect on what it has seen, and about as good as a coin on anything else.
#
# ## Back to the wine
#
# The wine data has 178 Italian wines from three grapes, with 13 measurements of each (M. Forina and others, by way of the UCI archive). Start with two measurements, both amounts of chemicals. *Flavanoids* run from about 0 to 5, and *proline* from about 300 to 1,700.
#
# **Predict.** Which of the two will decide who the nearest neighbours are?
#
# <details><summary>Answer</summary>
#
# Proline, almost alone. A modest gap of 50 in proline adds 2,500 to the squared distance. The widest possible gap in flavanoids adds less than 25.
#
# </details>
#
# **Play.** The star is the bottle with no label.
#
# - The grey band is the ball. Drag the star from left to right: does the vote care?
# - Reset, and tick **standardise**. Who votes now?

# %%
explore.wine_vote()

# %% [markdown]
# **Name it.** The ball looks like a band because it reaches 32 units in every direction, and the flavanoids span fewer than 5. So proline chooses the voters almost alone. The cure, from lesson 02, is to standardise each feature $x$:
#
# $$z = \frac{x - \text{mean of the training values}}{\text{standard deviation of the training values}}$$
#
# Proline's standard deviation is about 280, so a gap of 50 shrinks to 0.18. Both features now count, and all seven voters agree: our bottle is most likely grape 2.
#
# The library's `fit_scaler` learns each feature's mean and standard deviation. The deviation is the RMSE of always guessing the mean. Afterwards, `.transform` applies the formula to any rows.

# %%
from lessons_lib.models import fit_scaler

show_source(fit_scaler)

# %% [markdown]
# Next, try all 13 features. The wines are listed grape by grape, so to give each set its share we deal them out like cards, using `%`, the remainder after division: of every four, two go to training, one to validation and one to test. A comparison marks each row `True` or `False`, and `raw[train]` keeps the rows marked `True`.

# %%
from lessons_lib.data import wine

wines = wine()
raw, grapes = wines.points, wines.targets
turn = np.arange(len(grapes)) % 4  # 0, 1, 2, 3, 0, 1, 2, 3, ...
train, valid, test = turn < 2, turn == 2, turn == 3  # True for the rows that belong

scaled = fit_scaler(raw[train]).transform(raw)  # means and deviations from the training rows

# %%
print(f"Mistakes among {np.sum(valid)} validation wines")
for k in [1, 3, 5, 7]:
    before = knn_predict(raw[train], grapes[train], raw[valid], k) != grapes[valid]
    after = knn_predict(scaled[train], grapes[train], scaled[valid], k) != grapes[valid]
    print(f"k = {k}: {np.sum(before)} in the original units, {np.sum(after)} standardised")

# %% [markdown]
# Here the scale matters far more than $k$ does. Standardising is a good default rather than a law: it gives every feature an equal say, useless ones included.
#
# The winner is $k = 7$, standardised. But the best of eight scores is likely to owe something to luck, so we turn to the test wines for one final score.

# %%
ours = knn_predict(scaled[train], grapes[train], scaled[test], k=7)
print(np.sum(ours != grapes[test]), "mistakes among", np.sum(test), "test wines")

# %% [markdown]
# So we report 2 mistakes in 44, not none. With so few wines, even that is a rough estimate.
#
# ### Exercise 4: two different rulers
#
# This function should standardise new points, ready to be compared with standardised training points. (`axis=0` works down each column.) It runs, but the same wine comes out differently depending on which other new wines arrive with it. Fix the bug.


# %% nbgrader={"grade_id": "same_scale", "solution": true}
def scale_new(training, new):
    return (new - new.mean(axis=0)) / new.std(axis=0)


### BEGIN SOLUTION
def scale_new(training, new):
    return (new - training.mean(axis=0)) / training.std(axis=0)  # one ruler, made from the training data


### END SOLUTION

# %% nbgrader={"grade_id": "same_scale-check", "grade": true, "points": 1}
work.check("same_scale", scale_new)

# %% [markdown]
# ## The same in scikit-learn
#
# In the scikit-learn library, `fit` takes the training data and `predict` takes the queries. It gives a tied vote to the class that sorts first, so on other data it can differ from ours where there is a tie.

# %%
from sklearn.neighbors import KNeighborsClassifier

model = KNeighborsClassifier(n_neighbors=7, p=2).fit(scaled[train], grapes[train])
theirs = model.predict(scaled[test])
print("The same prediction for", np.sum(theirs == ours), "of", len(ours), "wines")

# %% [markdown]
# The first two explorers take your own data too: in a new cell, try `explore.the_vote(points, labels, query)`. For a distance of your own, try `explore.the_vote(distance=lambda a, b: np.sum(np.abs(a - b)))`. The word `lambda` makes a function in one line.
#
# ## Summary
#
# | Choice | What it does | How to make it |
# |---|---|---|
# | $k$ | small overfits, large underfits | by validation error, never training error |
# | The distance, $p$ | sets the shape of the ball | start at 2, and compare on validation data |
# | The scale | sets how much say each feature has | standardise, with the training data's mean and deviation |
# | The rule for ties | settles equal distances and equal votes | state one, and keep to it |

# %%
work.summary()

# %% [markdown]
# **Next:** a classifier that measures no distances and does not care about units, in [08 · Decision trees](08_decision_trees.ipynb).
