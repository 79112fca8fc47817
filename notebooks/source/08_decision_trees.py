# %% [markdown]
# # 08 · Can a machine play twenty questions?
#
# In the game of twenty questions, each answer decides what you ask next. Is it alive? Then does it fly? A good player needs only a few questions, because each one is chosen to clear up as much doubt as it can.
#
# Lesson 05 gave that a number: the gain of a question. Pick the question with the highest gain, and do the same again for each answer. You end up with a classifier whose reasons you can read. By the end of this lesson, one will name the grape of lesson 07's wines after just two questions.
#
# **In about {{lesson.minutes}} minutes (an estimate) you will learn to**
#
# - read a decision tree, and write the code that grows one;
# - choose how deep it should grow;
# - say what a tree ignores, and what it cannot see coming.
#
# **Do you remember?** Think of your answer, then click the question.
#
# <details><summary>What is the entropy of the class counts [4, 4]? And of [8, 0]?</summary>
#
# 1 bit, and 0 bits. The second group is pure (lesson 04).
#
# </details>
#
# <details><summary>A question splits [4, 4] into the children [4, 0] and [0, 4]. What does it gain?</summary>
#
# The whole bit. The parent has 1 bit of entropy, and both children are pure, so none is left (lesson 05).
#
# </details>
#
# <details><summary>Why did we not choose k by the training error?</summary>
#
# It would always pick $k = 1$, which only memorises. We used the validation error (lesson 07).
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import decision_trees as explore
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import information_gain
from lessons_lib.models import best_split, grow_tree

work = Workbook("08_decision_trees")

# %% [markdown]
# ## Questions cut boxes
#
# A **decision tree** is a branching chart of questions. Here is a small one, which tells cats from dogs by their weight in kilograms.
#
# ```text
#         weight ≤ 5?
#      yes /       \ no
#       cat      weight ≤ 8?
#             yes /       \ no
#              dog         cat
# ```
#
# Each place in the chart is a **node**. You start at the top node, which is called the **root**: these trees grow upside down. Each answer sends you to one of two children.
#
# A node with no question is a **leaf**. It gives the prediction, which is the commonest class among the training examples that reach it. An animal of 7 kg answers "no" and then "yes", so this tree calls it a dog.
#
# A node's **depth** is the number of questions asked on the way to it. The root has depth 0, and the dog's leaf has depth 2.
#
# **Predict.** Now take two features, $x$ and $y$. Every question compares one of them with a threshold, as in "is $x \le 5$?". What shape will the decision regions be?
#
# **Play.** The two panels show the same tree. Under each leaf are its class counts: 2,1,0 means two circles, one square and no triangles. If the counts tie, the first of the tied classes wins.
#
# - Lower the depth limit to 0, then raise it step by step. Does an earlier cut ever move?
# - Drag the star, which is the query, and follow its bold path. When does the path change?
# - Change the impurity from entropy to Gini. Is the first question the same?

# %%
explore.growing_tree()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Boxes. Each question cuts one box in two, with a level or an upright line. A slanting border can only be imitated by a staircase.
#
# - Never. A deeper tree only adds cuts, and it leaves a pure box alone.
# - Only when the star crosses a cut. Each leaf is one box, and every place in that box gets the same prediction.
# - Not quite. Entropy asks "$y \le 5.5$?" and Gini asks "$y \le 6$?". They disagree about details, yet they give most of the plane to the same classes.
#
# </details>
#
# ### Exercise 1: reach two leaves
#
# Set the depth limit to 4 and the impurity to **{{leaf.impurity}}**. Move the star into a leaf whose counts are `{{leaf.first}}`, and then into one whose counts are `{{leaf.second}}`. Write down the two places in that order, as `[(x, y), (x, y)]`.

# %% nbgrader={"grade_id": "leaf", "solution": true}
places = ...

### BEGIN SOLUTION
places = ...
### END SOLUTION

# %% nbgrader={"grade_id": "leaf-check", "grade": true, "points": 1}
work.check("leaf", places)

# %% [markdown]
# ## Finding the best question
#
# Nobody typed those questions in. The tree found them by trying every question, and keeping the one with the highest gain. Here is lesson 05's formula, for a question with two answers:
#
# $$\text{gain} = H(\text{parent}) - \frac{n_\text{yes}}{n} H(\text{yes}) - \frac{n_\text{no}}{n} H(\text{no})$$
#
# $H$ is the entropy, although Gini works too. The parent has $n$ examples, of which $n_\text{yes}$ answer yes and $n_\text{no}$ answer no.
#
# Let us find the root of the cat-and-dog tree by hand. These are the four animals that it learned from:
#
# | Weight | 2 | 4 | 6 | 10 |
# |---|---|---|---|---|
# | Class | cat | cat | dog | a very large cat |
#
# There are three cats and one dog. So the parent's counts are [3, 1], and its entropy is 0.811 bits.
#
# Which thresholds should we try? Any threshold between 4 and 6 makes the same two children, so one of them is enough. We take the **midpoint**, 5. The other midpoints are 3 and 8.
#
# | Question | Yes | No | Gain |
# |---|---|---|---|
# | weight ≤ 3? | [1, 0] | [2, 1] | 0.811 − ¼ × 0 − ¾ × 0.918 ≈ 0.123 |
# | weight ≤ 5? | [2, 0] | [1, 1] | 0.811 − ½ × 0 − ½ × 1 = **0.311** |
# | weight ≤ 8? | [2, 1] | [1, 0] | 0.811 − ¾ × 0.918 − ¼ × 0 ≈ 0.123 |
#
# So the root asks "weight ≤ 5?". You will now teach Python to do the same, in two steps: list the thresholds, then search them.
#
# Two tools will help with the list. `np.unique`, from lesson 04, sorts an array and drops its repeats. And a slice can leave off either end of an array. In a slice, `-1` is the last place, so `[:-1]` stops just before it.

# %%
in_order = np.unique([6, 2, 10, 4, 2])

print("sorted, no repeats:", in_order)
print("all but the last:  ", in_order[:-1])
print("all but the first: ", in_order[1:])

# %% [markdown]
# ### Exercise 2: every threshold worth trying
#
# Write a function that gives the midpoints between neighbouring values, lowest first. `values` is a NumPy array in any order, and may have repeats. For our animals, the answer would be 3, 5 and 8.


# %% nbgrader={"grade_id": "thresholds", "solution": true}
def my_thresholds(values):
    return ...


### BEGIN SOLUTION
def my_thresholds(values):
    in_order = np.unique(values)
    return (in_order[:-1] + in_order[1:]) / 2


### END SOLUTION

# %% nbgrader={"grade_id": "thresholds-check", "grade": true, "points": 1}
work.check("thresholds", my_thresholds)

# %% [markdown]
# Next, we need the gain of one threshold. A comparison marks each animal `True` or `False`. As in lesson 07, putting the marks in square brackets keeps the rows marked `True`.

# %%
weights = np.array([2, 4, 6, 10])
animals = np.array([0, 0, 1, 0])  # 0 is a cat, 1 is a dog

print("is weight ≤ 5?", weights <= 5)
print("the yes child:", animals[weights <= 5])
print("the no child: ", animals[weights > 5])

# %% [markdown]
# `np.bincount` turns each group into its class counts. The yes child has no dogs, so we add `minlength=2`, which asks for two counts even if the second is 0. Then lesson 05's `information_gain` takes the parent's counts and a list of the children's.

# %%
parent = np.bincount(animals, minlength=2)
yes = np.bincount(animals[weights <= 5], minlength=2)
no = np.bincount(animals[weights > 5], minlength=2)

print(parent, "splits into", yes, "and", no)
print(f"gain: {information_gain(parent, [yes, no]):.3f}")

# %% [markdown]
# ### Exercise 3: search for the best split
#
# This was the challenge at the end of lesson 05. A tree cannot grow without it, so here it is again, with the cell above to help you. If you solved it then, see whether you can do it from memory.
#
# Write a function that tries each of the `thresholds`, and gives back the one with the highest gain. `values` and `labels` are arrays like `weights` and `animals`, and the labels are 0s and 1s. In the check, one threshold is always clearly the best.


# %% nbgrader={"grade_id": "search", "solution": true}
def my_best_threshold(values, labels, thresholds):
    return ...


### BEGIN SOLUTION
def my_best_threshold(values, labels, thresholds):
    parent = np.bincount(labels, minlength=2)
    best_gain = -1
    for threshold in thresholds:
        yes = np.bincount(labels[values <= threshold], minlength=2)
        no = np.bincount(labels[values > threshold], minlength=2)
        gain = information_gain(parent, [yes, no])
        if gain > best_gain:
            best_gain = gain
            best_threshold = threshold
    return best_threshold


### END SOLUTION

# %% nbgrader={"grade_id": "search-check", "grade": true, "points": 1}
work.check("search", my_best_threshold)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### The library's version
#
# The library's `best_split` does your last two exercises in one call. Here is its real code, and what it makes of the four animals.

# %%
show_source(best_split)

split = best_split([2, 4, 6, 10], [0, 0, 1, 0])
print(f"threshold {split.threshold}, gain {split.gain:.3f}")

# %% [markdown]
# - `split_gains` lists the midpoints, and the gain at each of them. `impurity` is the function to score with, entropy or Gini. `classes` can list the classes to count, and does the job of our `minlength`.
# - If all the values are equal, there are no midpoints. Then the function gives back `None`, which is Python's word for "nothing".
# - `is_best` marks the highest gain. Computers round their sums, so it also marks any gain within a tiny amount, `ROUNDING`, of the highest.
# - `np.argmax` finds the first mark. So of several equally good thresholds, the lowest wins.
# - `Split` bundles the two results, so that you can ask for `split.threshold` or `split.gain`.
#
# ## A function that calls itself
#
# The root's question leaves two children. The yes child has two cats. It is pure, so it becomes a leaf.
#
# The no child has a dog of 6 kg and a cat of 10 kg. It is still mixed, so it needs a question of its own. But finding a question for a group of animals is the very job that we have just done. The group is only smaller.
#
# So the whole recipe for growing a tree is this:
#
# 1. If the group is pure, or we have reached the depth limit, make a leaf and stop.
# 2. Otherwise, split the group with its best question.
# 3. *Grow a tree* for the yes child, and *grow a tree* for the no child.
#
# The recipe uses itself. Python allows that: a function may call itself, which is called **recursion**. Let us try it on something simpler than a tree. This function snaps a bar of chocolate in two, and then does the same to each piece, until only single squares are left. (`//` divides and rounds down.)
#
# **Predict.** A bar of 5 squares is snapped into 2 and 3. Which piece will the function snap next?


# %%
def snaps(squares):
    if squares == 1:  # nothing to snap, so stop
        return []
    left = squares // 2
    right = squares - left
    first = [f"{squares} into {left} and {right}"]
    return first + snaps(left) + snaps(right)


print(snaps(5))

# %% [markdown]
# The left piece, the 2. Follow `snaps(5)`. It makes its first snap, then calls `snaps(2)` and waits for the answer. Only then does it call `snaps(3)`, which needs two snaps of its own. Between lists, `+` joins them end to end, so the three lists become one.
#
# Each call has its own `squares`, `left` and `right`, so the calls do not get in each other's way.
#
# Every recursion needs two things. One is a case that stops without another call. The other is that each call gets a *smaller* job, so that the stop is sure to come.
#
# ### Exercise 4, a challenge: grow a tree
#
# Grow a tree on one feature, and give back a list of all its thresholds. Build the list as `snaps` does: the root's threshold, then the list from the yes child, then the list from the no child. `levels` is the number of questions that may still be asked on the way to a leaf.
#
# A leaf has no thresholds, so its list is `[]`. For the weights 2, 4, 6, 10 with the labels 0, 0, 1, 0, the answer is `[5.0]` with one level and `[5.0, 8.0]` with two or more.
#
# `values` and `labels` are NumPy arrays, and no value is repeated. Use `best_split(values, labels).threshold` for the search. A group is pure when `len(np.unique(labels))` is 1.


# %% nbgrader={"grade_id": "grow", "solution": true}
def my_tree(values, labels, levels):
    return ...


### BEGIN SOLUTION
def my_tree(values, labels, levels):
    if levels == 0 or len(np.unique(labels)) == 1:
        return []
    threshold = best_split(values, labels).threshold
    yes = values <= threshold
    no = values > threshold
    left = my_tree(values[yes], labels[yes], levels - 1)
    right = my_tree(values[no], labels[no], levels - 1)
    root = [threshold]
    return root + left + right


### END SOLUTION

# %% nbgrader={"grade_id": "grow-check", "grade": true, "points": 1}
work.check("grow", my_tree)

# %% [markdown]
# A real table has many features, and that needs only one more loop. Here is the code that grew the explorer's tree.

# %%
from lessons_lib.models.tree import best_question, grow_branch

show_source(best_question, grow_branch)

# %% [markdown]
# `best_question` is the extra loop. `points.shape[1]` is the number of columns, and `points[:, feature]` is one whole column. It runs `best_split` on each column, and keeps the best so far.
#
# If a column's values are all equal, its split `is None`. Then `continue` jumps straight to the next turn of the loop.
#
# `grow_branch` is your `my_tree`:
#
# - It stops at a pure group, or when no levels are left. It also stops if there is no question to ask, because all the examples have the same features.
# - Otherwise it marks the `yes` rows and the `no` rows, and calls itself on each.
# - It gives back a `Branch`, which is just a bundle of the counts, the question and the two children.
#
# To use it, you call `grow_tree(points, labels, max_depth)`. That checks your input, and starts the recursion.
#
# ## How deep?
#
# Left alone, a tree keeps asking until it can split no further. The depth limit stops it sooner. It is a hyperparameter, like $k$ in lesson 07.
#
# **Predict.** Can raising the depth limit ever raise the training error? Can it raise the validation error?
#
# **Play.** These two classes overlap. The 500 validation points are not drawn.
#
# - Find the shallowest tree with the lowest validation error. How many leaves has it?
# - Go to depth 11, and look at the thin blue boxes among the squares. What is each one there for?
# - Step from 2 to 3. There are new cuts, so why does neither error move?

# %%
explore.choosing_depth()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** The training error cannot rise: at worst, both new leaves predict what their parent did. The validation error can. A cut that is made to suit one stray point misleads every query that lands near it.
#
# - Depth 2, with four leaves.
# - Each is there to catch a stray circle or two.
# - Every new leaf keeps its parent's commonest class, so no prediction changes. For example, a leaf with 9 circles and 2 squares predicts circle, and gets 2 wrong. Split it into [5, 0] and [4, 2], and there is some gain. But both leaves still predict circle, so you still get 2 wrong.
#
# </details>
#
# **Name it.** This is overfitting again. At depth 2, the validation error is 0.158. At depth 11, 23 leaves get every training point right, and the validation error is up to 0.220. A deep tree has memorised its strays, just as k-NN did with $k = 1$.
#
# Lesson 17 has another cure, which is to grow many trees and let them vote.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Exercise 5: the error of a tree
#
# A tree has three leaves. There are two classes, and the leaves' counts of training examples are `{{leaf_errors.counts}}`. Each leaf predicts its commonest class. What is the tree's training error rate? Give a share between 0 and 1, to at least three decimal places.

# %% nbgrader={"grade_id": "leaf_errors", "solution": true}
error_rate = ...

### BEGIN SOLUTION
leaves = work.given("leaf_errors").counts  # the numbers in the question
mistakes = min(leaves[0]) + min(leaves[1]) + min(leaves[2])
error_rate = mistakes / np.sum(leaves)
### END SOLUTION

# %% nbgrader={"grade_id": "leaf_errors-check", "grade": true, "points": 1}
work.check("leaf_errors", error_rate)

# %% [markdown]
# ### Exercise 6: always the deepest
#
# This function gets three arrays: some depth limits, and the two errors at each. It should give back the depth limit to use, but it has two bugs. Remember that `np.argmin` gives the place of an array's smallest entry.


# %% nbgrader={"grade_id": "best_depth", "solution": true}
def choose_depth(depths, training_errors, validation_errors):
    return np.argmin(training_errors)


### BEGIN SOLUTION
def choose_depth(depths, training_errors, validation_errors):
    place = np.argmin(validation_errors)
    return depths[place]


### END SOLUTION

# %% nbgrader={"grade_id": "best_depth-check", "grade": true, "points": 1}
work.check("best_depth", choose_depth)

# %% [markdown]
# ## A question that gains nothing
#
# A lamp on a staircase has a switch at each end. It is lit when exactly one of the two is up. This pattern is called **XOR**, for "exclusive or".
#
# | Lamp | second switch down | second switch up |
# |---|---|---|
# | **first switch down** | off | lit |
# | **first switch up** | lit | off |
#
# ### Is that true?
#
# > "If no question has any gain, there is nothing to learn, and the tree may as well stop."
#
# **Predict.** You are told that the first switch is up. What have you learned about the lamp?
#
# **Play.** These four clouds of points have the lamp's pattern: opposite corners share a class. You choose the first question, which is about $x$. Each child then asks its own best question.
#
# - Drag the threshold from side to side. Can you make the first question gain anything?
# - The parent has 1 bit of entropy. Where must you cut for the two levels together to gain all of it?

# %%
explore.two_questions()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Nothing. The lamp is still lit in half of the cases. The same goes for the second switch alone. Yet the two together tell you everything.
#
# - No. Wherever you cut, each child has as many circles as squares.
# - Anywhere in the gap between the clouds, from 3.7 to 6.2.
#
# </details>
#
# **Name it.** So a question with no gain can open the way for a perfect one, and the claim that the tree may as well stop is **false**. That is why `grow_tree` carries on even when the best gain is 0. Here it is on the lamp, and then on the clouds.

# %%
switches = [[0, 0], [0, 1], [1, 0], [1, 1]]  # 0 is down, 1 is up
lamp = grow_tree(switches, ["off", "lit", "lit", "off"])
print("The lamp needs a depth of", lamp.depth, "and predicts", lamp.predict(switches))

points, labels = explore.mirrored_xor()  # the explorer's four clouds
clouds = grow_tree(points, labels)
print("The clouds need a depth of", clouds.depth)

# %% [markdown]
# You separated the clouds with 2 levels. Why does the tree need more? All its first thresholds tie at a gain of 0, so it takes the lowest, far out at the edge. It cannot see that a cut down the middle would pay off one step later.
#
# A search like this is called **greedy**. It takes what looks best now, and never looks ahead or goes back. That makes it fast, but it does not promise the smallest tree.
#
# ## Back to the wine
#
# Here are the wines of lesson 07, dealt out in the same way. They are not standardised. We set the depth limit to 2. The tree then holds three questions, but each wine is asked only two of them.
#
# `tree.nodes` lists the nodes level by level, from the root. Each node's `feature` is the number of the column that it asks about. A leaf has no children, so `if node.children` is true only for a question.

# %%
from lessons_lib.data import wine

wines = wine()
raw = wines.points
grapes = wines.targets
turn = np.arange(178) % 4
train = turn < 2
valid = turn == 2

tree = grow_tree(raw[train], grapes[train], max_depth=2)
for node in tree.nodes:
    if node.children:
        name = wines.feature_names[node.feature]
        print(f"depth {node.depth}: {name} ≤ {node.threshold:.2f}?")
    else:
        print(f"depth {node.depth}: a leaf that predicts grape {node.label}")

ours = tree.predict(raw[valid])
print(np.sum(ours != grapes[valid]), "mistakes among", len(ours), "validation wines")

# %% [markdown]
# That is the whole model, and you could copy it onto a postcard. The first line is the root. The next two are its yes child and its no child. The first two leaves belong to the yes child, and the last two to the no child. So a wine with flavanoids of 1 and a colour intensity of 5 answers yes, then no, and is called grape 2.
#
# It looks at only three of the 13 features, and makes 3 mistakes. In these same units k-NN made 10 or more, and needed standardising to catch up.
#
# ### Is that true?
#
# > "A tree never needs its features standardised. Change their units, and it predicts just the same."
#
# Let us measure proline, which is column 12, in a unit 1,000 times larger, so that 724.5 becomes 0.7245. Then we train both models again.
#
# **Predict.** How many of the tree's predictions will change? How many of k-NN's?
#
# **Play.** Run the cell. Then change `0.001` to any other positive number. Can you make the tree change its mind?

# %%
from lessons_lib.models import knn_predict

other = raw.copy()  # a copy, so that raw stays as it is
other[:, 12] = raw[:, 12] * 0.001

regrown = grow_tree(other[train], grapes[train], max_depth=2)
print("Predictions changed, tree:", np.sum(regrown.predict(other[valid]) != ours))

before = knn_predict(raw[train], grapes[train], raw[valid], k=7)
after = knn_predict(other[train], grapes[train], other[valid], k=7)
print("Predictions changed, k-NN:", np.sum(before != after))

# %% [markdown]
# No unit changes the tree's predictions, so the claim is **true**. The threshold shrinks along with the values, so the same wines answer yes. The children have the same counts, and so every gain is the same.
#
# k-NN is different because a distance *adds* one feature to another, and then their units matter. A tree only ever looks at one feature at a time.
#
# ## The same in scikit-learn
#
# scikit-learn uses Gini unless you ask for entropy. When two features tie, it chooses between them at random, and `random_state=0` makes that choice the same on every run.

# %%
from sklearn.tree import DecisionTreeClassifier

model = DecisionTreeClassifier(criterion="entropy", max_depth=2, random_state=0)
model.fit(raw[train], grapes[train])
theirs = model.predict(raw[valid])
print("The same prediction for", np.sum(theirs == ours), "of", len(ours), "wines")

# %% [markdown]
# Ties are common in small groups, so scikit-learn's deeper trees can differ from ours.
#
# All three explorers take your own points and labels. In a new cell, try `explore.growing_tree([(1, 2), (2, 1), (8, 9)], ["cat", "cat", "dog"])`. You can even invent an impurity: write a function `my_impurity(counts)`, and `explore.growing_tree(impurity=my_impurity)` grows a tree with it.
#
# ## Summary
#
# A tree asks the question with the highest gain, and then does the same in each child.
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
# **Next:** what can be learned when there are no labels at all, in {{lesson.next}}.
