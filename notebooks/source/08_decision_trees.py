# %% [markdown]
# # 08 · Can a machine play twenty questions?
#
# Back to lesson 05's game of twenty questions, where each answer decides what you ask next. Is it alive? Then does it fly? A good player needs only a few, because each one is chosen to clear up as much doubt as it can.
#
# Lesson 05 gave that a number: the gain of a question. Pick the question with the highest gain, do the same again for each answer, and you have a classifier whose reasons you can read.
#
# **In about 40 minutes you will learn to**
#
# - read a decision tree, and grow one by hand;
# - choose how deep it should grow;
# - say what a tree ignores, and what it cannot see coming.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import decision_trees as explore
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import entropy, gini, information_gain
from lessons_lib.models import grow_tree

work = Workbook("08_decision_trees")

# %% [markdown]
# ## Questions cut boxes
#
# A **decision tree** is a branching chart of questions. Each place in it is a **node**. You start at the top node, the **root**, and each answer sends you to one of two children. A node with no question is a **leaf**: it predicts the commonest class of the training examples that reach it. A node's **depth** is the number of questions asked on the way there.
#
# **Predict.** Every question compares one feature with a threshold, as in "is $x \le 5$?". What shape will the decision regions be?
#
# <details><summary>Answer</summary>
#
# Boxes. Each question cuts one box in two with a level or upright line. A slanting border can only be imitated by a staircase.
#
# </details>
#
# **Play.** Under each leaf are its counts of circles, squares and triangles. If they tie, the first of the tied classes wins.
#
# - Lower the depth limit to 0, then raise it step by step. Does an earlier cut ever move?
# - Drag the star, which is the query, and follow its bold path.
# - Change the impurity from entropy to Gini. Is the first question the same?

# %%
explore.growing_tree()

# %% [markdown]
# Each leaf is one box. A deeper tree only adds cuts, and a pure group is left alone. Entropy and Gini disagree about the details here, yet they give most of the plane to the same classes.
#
# ### Exercise 1: reach two leaves
#
# Set the depth limit to 4 and the impurity to **{{leaf.impurity}}**. Move the star into a leaf whose counts are `{{leaf.first}}`, and then into one whose counts are `{{leaf.second}}`. Write down the two places in that order, as `[(x, y), (x, y)]`.

# %% nbgrader={"grade_id": "leaf", "solution": true}
places = ...

### BEGIN SOLUTION
from lessons_lib.explorers.tree_pictures import path_of

goal = work.given("leaf")  # anywhere in a leaf's box will do: this tries the training points
known, classes = explore.three_classes()
grown = grow_tree(known, classes, 4, entropy if goal.impurity == "entropy" else gini)
reached = [list(grown.nodes[path_of(grown, point)[-1]].counts) for point in known]
places = [known[reached.index(goal.first)], known[reached.index(goal.second)]]
### END SOLUTION

# %% nbgrader={"grade_id": "leaf-check", "grade": true, "points": 1}
work.check("leaf", places)

# %% [markdown]
# ## How a tree grows
#
# **Name it.** At each node, try every feature and every threshold, and keep the question with the highest gain:
#
# $$\text{gain} = H(\text{parent}) - \frac{n_\text{yes}}{n} H(\text{yes}) - \frac{n_\text{no}}{n} H(\text{no})$$
#
# $H$ is the entropy (Gini works too), and $n_\text{yes}$ of the node's $n$ examples answer yes. Then do the same in each child. Stop at a group that is pure, has reached the depth limit, or cannot be split because its examples all have the same features.
#
# By hand: four animals weigh 2, 4, 6 and 10 kg, and are a cat, a cat, a dog and a cat. The counts are [3, 1], so $H = 0.811$. All thresholds between the same two weights make the same children, so we try only the midpoints.
#
# | Question | Yes | No | Gain |
# |---|---|---|---|
# | weight ≤ 3? | [1, 0] | [2, 1] | 0.811 − ¼ × 0 − ¾ × 0.918 ≈ 0.123 |
# | weight ≤ 5? | [2, 0] | [1, 1] | 0.811 − ½ × 0 − ½ × 1 = **0.311** |
# | weight ≤ 8? | [2, 1] | [1, 0] | 0.811 − ¾ × 0.918 − ¼ × 0 ≈ 0.123 |
#
# The root asks "weight ≤ 5?". Its yes child is pure, and its no child needs one more question, "weight ≤ 8?". In the code, `animals[yes]` keeps the rows marked `True`, and `~` swaps the marks. `[... for side in ...]` makes a list with one entry for each side, and `minlength=2` asks for two counts, even if one is 0.

# %%
weights, animals = np.array([2, 4, 6, 10]), np.array([0, 0, 1, 0])  # 0 is a cat, 1 is a dog

for threshold in [3, 5, 8]:
    yes = weights <= threshold
    children = [np.bincount(animals[side], minlength=2) for side in (yes, ~yes)]
    print(f"weight ≤ {threshold}? gains {information_gain([3, 1], children):.3f}")

# %% [markdown]
# ### Exercise 2: every threshold worth trying
#
# We typed in 3, 5 and 8. Write a function that finds them: the midpoints between neighbouring values, lowest first. `values` is a NumPy array in any order, and may have repeats.
#
# Two tools will help. `np.unique` sorts an array and drops its repeats. For an array `v`, `v[1:]` is all but the first entry and `v[:-1]` is all but the last.


# %% nbgrader={"grade_id": "thresholds", "solution": true}
def my_thresholds(values):
    return ...


### BEGIN SOLUTION
def my_thresholds(values):
    v = np.unique(values)
    return (v[:-1] + v[1:]) / 2


### END SOLUTION

# %% nbgrader={"grade_id": "thresholds-check", "grade": true, "points": 1}
work.check("thresholds", my_thresholds)

# %% [markdown]
# Here is the library's real code. For one feature, `best_split` takes the gain at each of those thresholds, and keeps the best.

# %%
from lessons_lib.models import best_split

show_source(best_split)

# %% [markdown]
# A tree repeats that search. `best_question` runs `best_split` on each feature, and keeps the best. If gains tie, it takes the first feature and the lowest threshold.
#
# `grow_tree` checks its input and hands it to `grow_branch`, which asks the best question and then calls *itself* on each child. `levels` counts the questions that it may still ask.

# %%
from lessons_lib.models.tree import best_question, grow_branch

show_source(best_question, grow_branch)

# %% [markdown]
# ## How deep?
#
# The depth limit is a hyperparameter, like $k$ in lesson 07, so we choose it by the error rate on validation data.
#
# **Predict.** Can raising the depth limit ever raise the training error? Can it raise the validation error?
#
# <details><summary>Answer</summary>
#
# The training error cannot rise: at worst, both new leaves predict what their parent did. The validation error can, because a cut made to suit one stray point misleads every query that lands near it.
#
# </details>
#
# **Play.** These two classes overlap. The 500 validation points are not drawn.
#
# - Find the shallowest tree with the lowest validation error. How many leaves has it?
# - Go to depth 11, and look at the thin blue boxes among the squares. What is each one there for?
# - Step from 2 to 3. There are new cuts, so why does neither error move?

# %%
explore.choosing_depth()

# %% [markdown]
# **Name it.** This is overfitting again. At depth 2, four leaves have a validation error of 0.158. At depth 11, 23 leaves get every training point right, and the validation error is up to 0.220. A deep tree, like 1-NN, has memorised its strays.
#
# The step from 2 to 3 makes the leaves purer on average, so it has some gain, but each child keeps its parent's commonest class. No prediction changes. A leaf with counts [9, 2] gets 2 wrong, and so do [5, 0] and [4, 2] together.
#
# ### Exercise 3: the error of a tree
#
# A tree has three leaves. Their counts of two classes of training example are `{{leaf_errors.counts}}`. What is the tree's training error rate? Give a share between 0 and 1, to at least three decimal places.

# %% nbgrader={"grade_id": "leaf_errors", "solution": true}
error_rate = ...

### BEGIN SOLUTION
leaves = work.given("leaf_errors").counts  # the numbers in the question
error_rate = sum(min(counts) for counts in leaves) / np.sum(leaves)
### END SOLUTION

# %% nbgrader={"grade_id": "leaf_errors-check", "grade": true, "points": 1}
work.check("leaf_errors", error_rate)

# %% [markdown]
# ### Exercise 4: always the deepest
#
# This function gets three arrays: some depth limits, and the two errors at each. It should give back the depth limit to use, but it has two bugs. `np.argmin` gives the place of an array's smallest entry.


# %% nbgrader={"grade_id": "best_depth", "solution": true}
def choose_depth(depths, training_errors, validation_errors):
    return np.argmin(training_errors)


### BEGIN SOLUTION
def choose_depth(depths, training_errors, validation_errors):
    return depths[np.argmin(validation_errors)]  # judge on unseen data, and turn the place into a depth


### END SOLUTION

# %% nbgrader={"grade_id": "best_depth-check", "grade": true, "points": 1}
work.check("best_depth", choose_depth)

# %% [markdown]
# ## A question that gains nothing
#
# A lamp on a staircase has a switch at each end, and is lit when exactly one of them is up. This pattern is called **XOR**, for "exclusive or". On a plot, opposite corners share a class.
#
# ### Is that true?
#
# > "If no question has any gain, there is nothing to learn, and the tree may as well stop."
#
# **Predict.** You are told that the first switch is up. What have you learned about the lamp?
#
# <details><summary>Answer</summary>
#
# Nothing: it is still lit in half of the cases. The same goes for the second switch alone. Yet the two together tell you everything.
#
# </details>
#
# **Play.** You choose the first question, about $x$. Each child then asks its own best question.
#
# - Drag the threshold from side to side. Can you make the first question gain anything?
# - Where do two levels of questions remove the whole bit of entropy?

# %%
explore.two_questions()

# %% [markdown]
# **Name it.** The claim is false. Every first question leaves both children half and half, so it gains 0. But cut down the middle, and one more question makes every leaf pure. That is why `grow_tree` carries on even when the best gain is 0.

# %%
switches = [[0, 0], [0, 1], [1, 0], [1, 1]]
lamp = grow_tree(switches, ["dark", "lit", "lit", "dark"])
print(f"first gain {lamp.nodes[0].gain:g}, depth {lamp.depth}")
print("predictions:", lamp.predict(switches).tolist())

clouds = grow_tree(*explore.mirrored_xor())  # the * hands over the explorer's points and labels
print(f"The four clouds: first threshold {clouds.nodes[0].threshold:g}, depth {clouds.depth}")

# %% [markdown]
# With four points, the only threshold is the right one. With four clouds, all the thresholds tie at 0, and the tree takes the lowest. It gets there in the end, but it grows deeper than the 2 levels that you needed.
#
# The search is **greedy**: it takes what looks best now, and never looks ahead or goes back. That makes it fast, but it does not promise the smallest tree.
#
# ## A tree ignores units
#
# Here are the wines of lesson 07, dealt out in the same way. They are not standardised. Two levels of questions are few enough to read.

# %%
from lessons_lib.data import wine

wines = wine()
raw, grapes = wines.points, wines.targets
turn = np.arange(len(grapes)) % 4
train, valid = turn < 2, turn == 2

tree = grow_tree(raw[train], grapes[train], max_depth=2)
for name, node in zip(["root", "if yes", "if no"], tree.nodes):  # zip pairs them up
    print(f"{name}: {wines.feature_names[node.feature]} ≤ {node.threshold:g}?")
print("the four leaves predict grapes", [leaf.label for leaf in tree.nodes[3:]])

ours = tree.predict(raw[valid])
print(np.sum(ours != grapes[valid]), "mistakes among", len(ours), "validation wines")

# %% [markdown]
# In these same units, k-NN made 10 or more mistakes, and it needed standardising to get down to 3 or fewer. The tree makes 3 without it, and looks at only three of the 13 features.
#
# **Predict.** Measure proline in a unit 1,000 times larger, so that 724.5 becomes 0.7245. How many of the tree's predictions change? How many of k-NN's?
#
# <details><summary>Answer</summary>
#
# None of the tree's. Its threshold shrinks with the values, and the same wines answer yes. Many of k-NN's change, because proline no longer swamps the distance.
#
# </details>
#
# **Play.** Run the cell, then try other positive numbers in place of `0.001`. Can you make the tree change its mind?

# %%
from lessons_lib.models import knn_predict

other = raw.copy()
other[:, 12] *= 0.001  # every row of column 12, which is proline

regrown = grow_tree(other[train], grapes[train], max_depth=2)
before = knn_predict(raw[train], grapes[train], raw[valid], k=7)
after = knn_predict(other[train], grapes[train], other[valid], k=7)
print("Predictions changed, tree:", np.sum(regrown.predict(other[valid]) != ours))
print("Predictions changed, k-NN:", np.sum(before != after))

# %% [markdown]
# **Name it.** For any positive number $c$, "is $x \le t$?" and "is $cx \le ct$?" have the same answer. Gain depends only on the counts in the children, and a tree never adds one feature to another. So it needs no standardising.
#
# ## The same in scikit-learn
#
# scikit-learn uses Gini unless you ask for entropy. It breaks ties between features at random, and ties are common in small groups, so its deeper trees can differ from ours.

# %%
from sklearn.tree import DecisionTreeClassifier

model = DecisionTreeClassifier(criterion="entropy", max_depth=2, random_state=0)
theirs = model.fit(raw[train], grapes[train]).predict(raw[valid])
print("The same prediction for", np.sum(theirs == ours), "of", len(ours), "wines")

# %% [markdown]
# All three explorers take your own `points` and `labels`. You can also invent an impurity. In a new cell, try the error rate of a leaf: `explore.growing_tree(impurity=lambda counts: 1 - max(counts) / sum(counts))`.
#
# ## Summary
#
# | Compare | k-nearest neighbours | Decision tree |
# |---|---|---|
# | The number it runs on | a distance | gain, from entropy or Gini |
# | What it searches for | the nearest examples, at each query | the best question, at each node |
# | What it keeps | all the training data | its questions and leaves |
# | Its regions | borders in any direction | boxes |
# | Tends to overfit when | $k$ is small | the depth is large |
# | Depends on units? | yes | no |

# %%
work.summary()

# %% [markdown]
# **Next:** what can be learned when there are no labels at all, in [09 · Clusters and components](09_clusters_and_components.ipynb).
