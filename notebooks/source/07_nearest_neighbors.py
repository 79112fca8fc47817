# %% [markdown]
# # 07 · Can the neighbours tell you what something is?
#
# A bottle of wine has lost its label. You can measure its chemistry, and you have the same measurements for 90 bottles whose grape you know. Which grape is it?
#
# Here is a plan: find the known wines that are most like it, and go with the majority. Lesson 01 turned "most like" into a number, so you already have all the parts of a working model. We will build it on some made-up points first, and then come back to the bottle.
#
# **In about {{lesson.minutes}} minutes (an estimate) you will learn to**
#
# - predict a class from the nearest examples, by hand and in your own code;
# - choose how many neighbours to ask, without being fooled by a perfect score;
# - stop one feature's units from deciding every vote.
#
# **Do you remember?** Think of your answer, then click the question.
#
# <details><summary>Two points have gaps of 3 and 4. What is their Euclidean distance?</summary>
#
# $\sqrt{3^2 + 4^2} = 5$ (lesson 01).
#
# </details>
#
# <details><summary>How do you standardise a feature?</summary>
#
# Subtract its mean, then divide by its standard deviation (lesson 02).
#
# </details>
#
# <details><summary>What are training, validation and test data each for?</summary>
#
# The model learns from the training data. We compare models on the validation data. The test data gives one final score (lesson 06).
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import nearest_neighbors as explore
from lessons_lib.explorers.source import show_source

work = Workbook("07_nearest_neighbors")

# %% [markdown]
# ## Ask the neighbours
#
# In lesson 06 the model predicted a quantity, a number of minutes. A grape is not a quantity. It is a class, and each known wine has a label that names its class. A model that predicts classes is called a **classifier**.
#
# The new point that we ask about, our mystery bottle, is the **query**.
#
# **Predict.** The point nearest to a query is a circle. Must the five nearest be mostly circles too?
#
# **Play.** Here x and y are two features, and each point's shape is its class. The star is the query. A ball, like those of lesson 02, grows around it until it holds $k$ points. Each of them has one vote.
#
# - Lower $k$ to 1, then raise it step by step. When does the prediction first change?
# - Put $k$ back to 5. Drag the star into a crowd, then into an empty corner. What happens to the ball?
# - Press **Reset**, and change $p$, Minkowski's power from lesson 02. What changes, and what does not?

# %%
explore.the_vote()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** No. The nearest point may be a stray, and the next four can outvote it. The explorer starts at just such a place.
#
# - At $k = 3$ it changes from circle to triangle.
# - The ball shrinks in a crowd and swells in a corner. It always finds its five voters, however far away they are. So this model gives an answer even for a query that is like nothing it has seen.
# - The ball becomes a diamond at $p = 1$ and a square at $p = \infty$. Here the triangles still win, with three votes of five. Changing the shape can let in a different point at the edge of the ball.
#
# </details>
#
# **Name it.** This model is **k-nearest neighbours**, or **k-NN** for short. With $\hat y$ for the prediction,
#
# $$\hat y = \text{the commonest label among the } k \text{ training points nearest to the query}$$
#
# Try it by hand, for a query at (0, 0) and five training points. The bottom of the table gives each point's Euclidean distance from the query.
#
# | Row | 0 | 1 | 2 | 3 | 4 |
# |---|---|---|---|---|---|
# | Point | (3, 4) | (1, 0) | (6, 8) | (0, 2) | (0, 3) |
# | Class | 0 | 0 | 0 | 1 | 1 |
# | Distance | 5 | 1 | 10 | 2 | 3 |
#
# With $k = 1$, row 1 decides alone, and the prediction is class 0.
#
# With $k = 3$, rows 3 and 4 join in. Class 1 now wins by two votes to one. The furthest of the three voters is 3 away, so that is the radius of the ball.
#
# ### Exercise 1: how big is the ball?
#
# The training points are `{{ball.points}}` and the query is `{{ball.query}}`. With $k = 3$ and Euclidean distance, what is the radius of the ball? Give at least two decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "ball", "solution": true}
radius = ...

### BEGIN SOLUTION
task = work.given("ball")  # the numbers in the question
distances = []
for point in task.points:
    distances.append(np.sqrt(np.sum((point - task.query) ** 2)))
radius = sorted(distances)[2]  # Python counts from 0, so this is the third
### END SOLUTION

# %% nbgrader={"grade_id": "ball-check", "grade": true, "points": 1}
work.check("ball", radius)

# %% [markdown]
# ### Exercise 2: outvoted
#
# Go back to the explorer. Keep $p = 2$, and set **query x** to {{outvoted.x}}. Move **query y** until $k$ = 1 predicts **{{outvoted.first}}** but $k$ = {{outvoted.k}} predicts **{{outvoted.winner}}**. Write the place as `(x, y)`.

# %% nbgrader={"grade_id": "outvoted", "solution": true}
place = ...

### BEGIN SOLUTION
place = ...
### END SOLUTION

# %% nbgrader={"grade_id": "outvoted-check", "grade": true, "points": 1}
work.check("outvoted", place)

# %% [markdown]
# ## The vote
#
# Now we build the model, starting with the vote. First there is a snag to settle: what if two classes get the same number of votes?
#
# ### Is that true?
#
# > "Choose an odd $k$, and the vote can never be tied."
#
# Let us hold an election with five voters. The votes are in a list, nearest voter first. A list's `.count` says how often something is in it.

# %%
votes = ["square", "circle", "triangle", "circle", "square"]

for shape in ["circle", "square", "triangle"]:
    print(shape, "has", votes.count(shape))

# %% [markdown]
# Five is odd, and the vote is tied. So the claim is **false**. An odd $k$ prevents ties only when there are two classes.
#
# No way of breaking a tie is the right one. But a model needs a rule, so that it gives the same answer every time. Ours is that *a tied vote goes to the tied class with the nearest voter*. Above, that is the square.
#
# ### Exercise 3: count the votes
#
# Write a function that gives back the winner. `votes` is a list of words, nearest voter first, and you do not know in advance which words they are. Follow our rule for ties: of the tied classes, the one that comes first in the list wins.


# %% nbgrader={"grade_id": "vote", "solution": true}
def my_vote(votes):
    return ...


### BEGIN SOLUTION
def my_vote(votes):
    winner = votes[0]
    for vote in votes:
        if votes.count(vote) > votes.count(winner):
            winner = vote
    return winner


### END SOLUTION

# %% nbgrader={"grade_id": "vote-check", "grade": true, "points": 1}
work.check("vote", my_vote)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Measure, sort, count
#
# The whole model has three steps. We will take them one at a time, on the five points that we did by hand.
#
# **Measure.** The points are a table, with one point in each row. A plain loop finds the distance from each row to the query.

# %%
points = np.array([[3, 4], [1, 0], [6, 8], [0, 2], [0, 3]])
query = np.array([0, 0])

for point in points:
    print(point, "is at a distance of", np.sqrt(np.sum((point - query) ** 2)))

# %% [markdown]
# NumPy can do all the rows at once. `points - query` takes the query away from every row. Then, as in lesson 04, `axis=1` tells `np.sum` to add along each row. That gives one total for each point.

# %%
squares = (points - query) ** 2
print("one total for each row:", np.sum(squares, axis=1))
print("their square roots:    ", np.sqrt(np.sum(squares, axis=1)))

# %% [markdown]
# **Sort.** Sorting the distances would give 1, 2, 3, 5, 10, but we would lose track of whose they are. We need to know which *rows* are nearest.
#
# `np.argsort` tells us. It gives the row numbers, in order from the smallest value to the largest. After that, the slice `[:3]` keeps the first three.

# %%
order = np.argsort([5, 1, 10, 2, 3])
print("rows, nearest first:", order)
print("the nearest three:  ", order[:3])

# %% [markdown]
# **Count.** Put several row numbers in square brackets, and an array hands back those rows. That turns the voters into their votes.

# %%
labels = np.array([0, 0, 0, 1, 1])
print("the labels of rows 1, 3 and 4:", labels[[1, 3, 4]])

# %% [markdown]
# When the classes are numbered 0, 1, 2 and so on, NumPy has a short way to count votes. `np.bincount` counts the 0s, then the 1s, then the 2s.
#
# `np.argmax` is the twin of lesson 00's `np.argmin`. It gives the *place* of the largest count, counting from 0. That place is the winning class. (In a tie it picks the lowest class number, which is not our rule.)
#
# Here is a larger election, with three classes:

# %%
counts = np.bincount([2, 0, 2, 1, 2, 2, 0])
print("votes for classes 0, 1 and 2:", counts)
print("the winner is class", np.argmax(counts))

# %% [markdown]
# ### Exercise 4: the whole classifier
#
# Put the steps together for any `k`, with Euclidean distance, and give back the winning label.
#
# `points` is a NumPy table with any number of features, `labels` is an array of class numbers, and `query` is one point. Work everything out from those, inside the function. The check has no ties in it.


# %% nbgrader={"grade_id": "classify", "solution": true}
def my_knn(points, labels, query, k):
    return ...


### BEGIN SOLUTION
def my_knn(points, labels, query, k):
    distances = np.sqrt(np.sum((points - query) ** 2, axis=1))
    order = np.argsort(distances)
    votes = labels[order[:k]]
    return np.argmax(np.bincount(votes))


### END SOLUTION

# %% nbgrader={"grade_id": "classify-check", "grade": true, "points": 1}
work.check("classify", my_knn)

# %% [markdown]
# ### The library's version
#
# You have just written a classifier. Here is the real code of ours, so that you can compare. It takes many queries at once, and its work is shared among three functions.

# %%
from lessons_lib.models import knn_predict, nearest
from lessons_lib.models.neighbours import majority_vote

show_source(nearest, majority_vote, knn_predict)

# %% [markdown]
# As usual, you can skip the type hints, and the `as_...` lines that check the input. What is left is your code:
#
# - `nearest` does **measure** and **sort**, for one query after another. It measures with lesson 02's `minkowski`, and `.tolist()` turns an array into a plain list. If two points are equally far away, `kind="stable"` puts the earlier row first.
# - `majority_vote` does **count**. Python's `Counter` makes the tally. `most_common(1)[0]` is a pair: the winner, and its number of votes. We do not need that number, so it gets the throwaway name `_`. In a tie, `Counter` picks the class that it met first, which is our rule.
# - `knn_predict` joins them. For each query, it picks out the labels of the nearest rows and holds the vote. `dtype` makes the predictions the same kind of value as the labels, such as words.
#
# Lesson 00's recipe was a model, a number to lower, and a search. k-NN follows it loosely, because it has no parameters to fit. Its number is a distance, and it searches for the examples where that is lowest. It "learns" by keeping the training data, and does all its work when a query arrives.
#
# ### Is that true?
#
# > "You could leave out the square root, and k-NN would make exactly the same predictions."
#
# **Predict.** Decide, and then run the cell. It sorts 1,000 random points both ways. `np.array_equal` asks whether two arrays are the same.

# %%
spots = np.random.RandomState(0).rand(1000, 2)  # 1,000 rows of 2 numbers, from 0 to 1
squared = np.sum((spots - [0.5, 0.5]) ** 2, axis=1)

print("the same order:", np.array_equal(np.argsort(squared), np.argsort(np.sqrt(squared))))

# %% [markdown]
# The claim is **true**. A larger number always has a larger square root, so the root never changes who is nearer. And k-NN uses the distances only to put the points in order.

# %% [markdown]
# ## How many neighbours?
#
# Nothing in the model chooses $k$. It is a hyperparameter, like the degree of the curve in lesson 06: we have to choose it ourselves. For that we need a number that says how good a classifier is.
#
# A predicted class is either right or wrong, so we count. The **error rate** is the share of the $n$ examples that the classifier gets wrong:
#
# $$\text{error rate} = \frac{\text{number of mistakes}}{n}$$
#
# Two mistakes in 40 make an error rate of 0.05. The share that it gets right, here 0.95, is its **accuracy**.
#
# In NumPy, `!=` marks each mistake `True`. A `True` counts as 1 and a `False` as 0, so the mean of the marks is the error rate.

# %%
expected = np.array([0, 1, 1, 2])
predicted = np.array([0, 1, 2, 2])

print("mistakes:  ", predicted != expected)
print("error rate:", np.mean(predicted != expected))

# %% [markdown]
# The error rate on the training data is the **training error**. On the validation data it is the **validation error**.
#
# **Predict.** Set $k = 1$, and use one of the training points as the query. Which training point is nearest to it? So what will the training error be?
#
# **Play.** Imagine putting the star at every place in turn, and tinting that place with the prediction. The patches of colour are called **decision regions**. You see the 40 training points. There are also 200 validation points, which are not drawn. With two classes, we keep $k$ odd to avoid ties.
#
# - Raise $k$ from 1. Where is the training error lowest? Where is the validation error lowest?
# - Go back to $k = 1$, and drag a circle deep among the squares. How large must $k$ be to make its island vanish?
# - Press **Reset**, set $k = 7$, and compare $p$ = 1, 2 and ∞. Which matters more, $p$ or $k$?

# %%
explore.decision_regions()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** The point itself is nearest, at distance 0, and it votes for its own label. So the training error is 0, unless two examples have the same features and different labels.
#
# - The training error is lowest at $k = 1$, where it is 0. The validation error is lowest at $k = 7$, where it is 0.130.
# - If the circle has only squares around it, $k = 3$ is enough: two squares outvote it.
# - Here $k$ matters more. Changing $p$ moves the validation error only from 0.130 to 0.155. Changing $k$ can take it up to 0.315.
#
# </details>
#
# **Name it.** You met both ends of this chart in lesson 06.
#
# A small $k$ *overfits*. It believes every stray point, and draws an island around it. At $k = 1$ the training error is 0, but the validation error is 0.200.
#
# A large $k$ *underfits*. At $k = 39$ nearly everyone votes, wherever the query is, and the border is too plain to follow the data.
#
# The best $k$ lies in between, and only the validation error can show you where.
#
# ### Is that true?
#
# > "A model that gets every training example right must have learned something."
#
# Let the labels be coin tosses, so that there is nothing to learn. We make 600 random points, and toss a coin for each. The model trains on the first 300, `[:300]`. The other 300, `[300:]`, are new to it.

# %%
random = np.random.RandomState(1)
spots = random.rand(600, 2)
tosses = random.randint(0, 2, 600)  # 600 numbers, each 0 or 1

guesses = knn_predict(spots[:300], tosses[:300], spots, k=1)
wrong = guesses != tosses
print(f"training error:      {np.mean(wrong[:300]):.2f}")
print(f"error on new points: {np.mean(wrong[300:]):.2f}")

# %% [markdown]
# The claim is **false**. The model is perfect on what it has seen, and about as good as a coin on anything else. It has only memorised.
#
# ### Exercise 5, a challenge: no voting for yourself
#
# The training error flatters k-NN because each point votes for itself. So forbid that. Use each training point as the query in turn, and let its `k` nearest *other* points vote. The error rate that you get is called the **leave-one-out** error.
#
# Write a function that gives it. `points`, `labels` and `k` are as in exercise 4. No two points are in the same place, and there are no ties. One new tool: a slice can have two ends, so `order[2:5]` is places 2, 3 and 4.


# %% nbgrader={"grade_id": "leave_one_out", "solution": true}
def my_fair_error(points, labels, k):
    return ...


### BEGIN SOLUTION
def my_fair_error(points, labels, k):
    mistakes = 0
    for row in range(len(points)):
        distances = np.sqrt(np.sum((points - points[row]) ** 2, axis=1))
        order = np.argsort(distances)
        votes = labels[order[1 : k + 1]]  # place 0 is the point itself
        if np.argmax(np.bincount(votes)) != labels[row]:
            mistakes = mistakes + 1
    return mistakes / len(points)


### END SOLUTION

# %% nbgrader={"grade_id": "leave_one_out-check", "grade": true, "points": 1}
work.check("leave_one_out", my_fair_error)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Back to the wine
#
# The wine data has 178 Italian wines from three grapes, with 13 measurements of each. It comes from M. Forina and others, by way of the UCI archive. Our 90 known bottles are about half of it.
#
# Start with two of the measurements, both amounts of chemicals. In our bottles, *flavanoids* run from about 0 to 5, and *proline* from about 300 to 1,500.
#
# **Predict.** Will the two have an equal say in who the nearest neighbours are?
#
# **Play.** The star is the bottle with no label, and its seven nearest wines vote.
#
# - The grey band is the ball. Move the **flavanoids** slider from end to end. Does the vote care?
# - Press **Reset**, and tick **standardise**. Who votes now?

# %%
explore.wine_vote()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** No: proline decides almost alone. A modest gap of 50 in proline adds 2,500 to the squared distance. The widest gap in flavanoids adds less than 25.
#
# - Not at all. It stays at six votes to one for grape 1.
# - The ball becomes round, and holds the wines that are near in *both* features. All seven are grape 2.
#
# </details>
#
# **Name it.** The ball has a radius of 32. That is a small step in proline, but it is far wider than the whole range of flavanoids. So the ball looks like a band, and any amount of flavanoids will fit inside it.
#
# The cure, from lesson 02, is to standardise each feature $x$:
#
# $$z = \frac{x - \text{mean of the training values}}{\text{standard deviation of the training values}}$$
#
# Proline's standard deviation is about 280, so a gap of 50 shrinks to 50 / 280 = 0.18. For flavanoids it is about 1, so their gaps stay as they were. Now both features count, and we have our answer: the bottle is most likely grape 2.
#
# Look at the word *training* in the formula. We work out the mean and the standard deviation once, from the training data. Think of them as a ruler: the mean says where 0 is, and the standard deviation says how long one unit is. Every later query must be measured with that same ruler.
#
# ### Exercise 6: two different rulers
#
# This function should standardise some new points, ready to be compared with standardised training points. (As in lesson 02, `axis=0` works down each column.)
#
# It runs. But the same wine comes out differently depending on which other new wines arrive with it. Fix the bug.


# %% nbgrader={"grade_id": "same_scale", "solution": true}
def scale_new(training, new):
    return (new - new.mean(axis=0)) / new.std(axis=0)


### BEGIN SOLUTION
def scale_new(training, new):
    return (new - training.mean(axis=0)) / training.std(axis=0)


### END SOLUTION

# %% nbgrader={"grade_id": "same_scale-check", "grade": true, "points": 1}
work.check("same_scale", scale_new)

# %% [markdown]
# ## All 13 features
#
# To finish, we do the job properly. First the wines must be shared out into training, validation and test data.
#
# They are listed grape by grape, so we cannot simply cut the list in three. Instead we deal them out like cards. Of every four wines, two go to training, one to validation and one to test.
#
# `%` gives the remainder after division, so the row numbers `% 4` go 0, 1, 2, 3, 0, 1, 2, 3 and so on. A comparison then marks each row `True` or `False`. For example, `train` is `True` where the remainder is 0 or 1.

# %%
from lessons_lib.data import wine

wines = wine()
raw = wines.points  # 178 rows of 13 measurements
grapes = wines.targets  # 178 labels

turn = np.arange(178) % 4
train = turn < 2
valid = turn == 2
test = turn == 3
print("turn: ", turn[:8])
print("train:", train[:8])

# %% [markdown]
# In lesson 04, `stock[stock > 0]` kept the entries marked `True`. The same works for the rows of a table, so `raw[train]` is the training wines.
#
# The library's `fit_scaler` makes the ruler, from the training rows alone. Its `.transform` then standardises any rows with that ruler. Let us try four values of $k$, with and without it.

# %%
from lessons_lib.models import fit_scaler

scaler = fit_scaler(raw[train])
scaled = scaler.transform(raw)

print("Mistakes among", np.sum(valid), "validation wines")
for k in [1, 3, 5, 7]:
    before = knn_predict(raw[train], grapes[train], raw[valid], k) != grapes[valid]
    after = knn_predict(scaled[train], grapes[train], scaled[valid], k) != grapes[valid]
    print(f"k = {k}: {np.sum(before)} in the original units, {np.sum(after)} standardised")

# %% [markdown]
# Here the scale matters far more than $k$ does. Standardising is a good habit rather than a law, though. It gives every feature an equal say, and that includes any useless ones.
#
# The winner is $k = 7$, standardised. But we picked it as the best of eight scores, and a winner is likely to have had some luck. That is why we kept the test wines back.

# %%
ours = knn_predict(scaled[train], grapes[train], scaled[test], k=7)
print(np.sum(ours != grapes[test]), "mistakes among", np.sum(test), "test wines")

# %% [markdown]
# So we report the test score, 2 mistakes in 44, and not the perfect validation score. With so few wines, even that is a rough estimate. Lesson 16 shows how rough.
#
# ## The same in scikit-learn
#
# In scikit-learn, you first make a model with the settings that you want. Then `fit` hands it the training data, and `predict` hands it the queries.

# %%
from sklearn.neighbors import KNeighborsClassifier

model = KNeighborsClassifier(n_neighbors=7)
model.fit(scaled[train], grapes[train])
theirs = model.predict(scaled[test])
print("The same prediction for", np.sum(theirs == ours), "of", len(ours), "wines")

# %% [markdown]
# scikit-learn has a different rule for tied votes: the class with the lowest number wins. So on other data it can differ from ours where there is a tie.
#
# The first explorer takes your own data too. In a new cell, try `explore.the_vote([(1, 2), (2, 1), (8, 9)], ["cat", "cat", "dog"])`. If you have written a function of two points, such as `my_distance(a, b)`, then `explore.the_vote(distance=my_distance)` draws its ball.
#
# ## Summary
#
# k-NN measures the distance to every training point, sorts, and counts the votes of the nearest $k$.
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
# **Next:** a classifier that measures no distances and does not care about units, in {{lesson.next}}.
