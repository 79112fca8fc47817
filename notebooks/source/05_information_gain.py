# %% [markdown]
# # 05 · Which question should you ask first?
#
# In a game of twenty questions, "is it alive?" is a good opening and "is it a teapot?" is a poor one. A good question is one that you can expect to leave you much less unsure.
#
# Lesson 04 gave us numbers for how unsure we are about a class: entropy and Gini impurity. Measure one before a question and again after it, and the drop is a score for the question. With a score, a machine can choose its own questions.
#
# **In about 45 minutes you will learn to**
#
# - work out the gain of a question, by hand and in NumPy;
# - use gain to choose a threshold and to rank features;
# - spot when a high gain means nothing.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import information_gain as explore
from lessons_lib.metrics import entropy, gini

work = Workbook("05_information_gain")

# %% [markdown]
# ## Before and after
#
# A crate holds 6 plums and 6 satsumas, each with a made-up sweetness score. Its class counts are [6, 6], so its entropy is 1 bit. We may ask one question, such as "is the sweetness at most 3.5?". The number in the question is the **threshold**.
#
# The question **splits** the crate, called the **parent**, into two groups, called its **children**. Fruit at or below the threshold goes left, and the rest goes right.
#
# **Predict.** One threshold cuts off a single plum, which makes a perfectly pure child. Another makes two children of 6, each with one stray fruit of the other kind. Which is the better question?
#
# <details><summary>Answer</summary>
#
# The second. The first settles one fruit and leaves the other 11 almost as mixed as before. The second helps with all 12.
#
# </details>
#
# **Play.** Each child is a block, as wide as its share of the fruit and as tall as its entropy. The line marked "after" is the average height across both blocks. The stepped curve shows how far it drops below "before", for every threshold.
#
# - Drag the triangle to 1, and then to 5. Which lowers "after" more?
# - Why is the curve flat between one fruit and the next?
# - Leave it at 5, and drag the two strays to their own sides. How high can the curve go?

# %%
explore.threshold_split()

# %% [markdown]
# **Name it.** Give each child a **weight**: its number of examples, $n_j$, over the parent's, $n$. Multiply each child's entropy by its weight and add, to get the entropy after the split. The drop is the **information gain**, or **gain**:
#
# $$\text{gain} = H(\text{parent}) - \sum_j \frac{n_j}{n} H(\text{child}_j)$$
#
# By hand, split [4, 4] into [2, 0] and [2, 4]. The first child is pure, and the second has entropy 0.918. So
#
# $$\text{gain} = 1 - \left(\tfrac28 \times 0 + \tfrac68 \times 0.918\right) \approx 0.311 \text{ bits}$$

# %%
left, right = np.array([2, 0]), np.array([2, 4])
parent = left + right

after = 2 / 8 * entropy(left) + 6 / 8 * entropy(right)
print(f"before {entropy(parent):.3f}, after {after:.3f}, gain {entropy(parent) - after:.3f}")

# %% [markdown]
# ### Exercise 1: a spam filter
#
# A filter asks "does the email mention a prize?". Counted as [spam, not spam], the emails that do are `{{spam.yes}}` and those that do not are `{{spam.no}}`. What is the information gain? You may use `entropy`. Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "spam", "solution": true}
prize_gain = ...

### BEGIN SOLUTION
emails = work.given("spam")  # the numbers in the question
everything = emails.yes + emails.no
weight = np.sum(emails.yes) / np.sum(everything)
prize_gain = entropy(everything) - (weight * entropy(emails.yes) + (1 - weight) * entropy(emails.no))
### END SOLUTION

# %% nbgrader={"grade_id": "spam-check", "grade": true, "points": 1}
work.check("spam", prize_gain)

# %% [markdown]
# ## Why the weights?
#
# **Predict.** Suppose we took a plain average of the two children's entropies. What sort of threshold would then score best?
#
# <details><summary>Answer</summary>
#
# One that snips off a tiny pure child. Its entropy of 0 would count for half of the average, however few examples it holds.
#
# </details>
#
# **Play.** Reset the explorer above and untick **weight by size**. The blocks become equally wide. Where are the highest steps now?
#
# A weight is the chance that a fruit picked at random ends up in that child. So the weighted average is the entropy that you can expect to be left with. Here are the two questions from the first prediction, scored both ways:

# %%
for left, right in [([1, 0], [5, 6]), ([5, 1], [1, 5])]:
    plain = (entropy(left) + entropy(right)) / 2
    weighted = (sum(left) * entropy(left) + sum(right) * entropy(right)) / 12
    print(f"{left} and {right}: plain average 'gains' {1 - plain:.3f}, true gain {1 - weighted:.3f}")

# %% [markdown]
# ### Exercise 2: gain for any split
#
# Write information gain as a function, using `entropy`. `parent` is an array of class counts. `children` has one row of class counts for each child, so `for child in children:` visits each in turn. There may be more than two children, and none is empty.


# %% nbgrader={"grade_id": "any_split", "solution": true}
def my_gain(parent, children):
    return ...


### BEGIN SOLUTION
def my_gain(parent, children):
    after = 0
    for child in children:
        after += np.sum(child) / np.sum(parent) * entropy(child)
    return entropy(parent) - after


### END SOLUTION

# %% nbgrader={"grade_id": "any_split-check", "grade": true, "points": 1}
work.check("any_split", my_gain)

# %% [markdown]
# ### Exercise 3: the best threshold
#
# The explorer takes your own points too, here with classes called 0 and 1. Run this in a new cell, and find a threshold with the highest information gain.
#
# ```python
# explore.threshold_split(
#     values={{best_cut.values}},
#     labels={{best_cut.labels}},
# )
# ```

# %% nbgrader={"grade_id": "best_cut", "solution": true}
my_threshold = ...

### BEGIN SOLUTION
from lessons_lib.models import best_split

points = work.given("best_cut")  # best_split tries one threshold on each step of the curve, as you did by hand
my_threshold = best_split(points.values, points.labels).threshold
### END SOLUTION

# %% nbgrader={"grade_id": "best_cut-check", "grade": true, "points": 1}
work.check("best_cut", my_threshold)

# %% [markdown]
# ### Is that true?
#
# > "Entropy and Gini are two kinds of gain."
#
# **Predict.** The counts [5, 5] have an entropy of 1 bit. Does that tell you what a question about them will gain?
#
# <details><summary>Answer</summary>
#
# No. It tells you only the most that a question could gain. The gain can be as high as 1 bit, or as low as 0.
#
# </details>
#
# From here on we use the library's `information_gain`, which does the job of your `my_gain`.

# %%
from lessons_lib.metrics import information_gain

for children in [[[5, 0], [0, 5]], [[4, 1], [1, 4]], [[2, 2], [3, 3]]]:
    gain = information_gain([5, 5], children)
    print(f"entropy {entropy([5, 5]):g}, split into {children}, gain {gain:.3f}")

# %% [markdown]
# The claim is false. An impurity describes one group, and a gain describes a split. The gain equals the parent's whole entropy when every child is pure. It is 0 when every child has the same shares as the parent, and it is never negative.
#
# ## Ranking features
#
# This table of 14 Saturday mornings comes from J. R. Quinlan's paper *Induction of Decision Trees* (1986). The target, which we call `play`, says whether the weather suited some activity. The four features are categories, so they need no threshold. Asking "what is the outlook?" makes one child for each answer.

# %%
from lessons_lib.data import weather

table = weather()  # a dictionary of columns
for row in [table.keys(), *zip(*table.values())]:  # this only prints the table: the names, then each row
    print("".join(f"{word:13}" for word in row).rstrip())

# %% [markdown]
# **Predict.** You may look at just one feature before guessing `play`. Which would you choose?
#
# <details><summary>Answer</summary>
#
# Outlook gains the most, 0.247 of the 0.940 bits. All four overcast mornings say yes, which makes one pure child.
#
# </details>
#
# **Play.**
#
# - Go through the features. What do the blocks of a poor one look like?
# - Find a child that is *more* mixed than its parent. Is the gain still positive?
# - Change the score to **Gini gain**. Does the order of the features change?

# %%
explore.rank_features()

# %% [markdown]
# **Name it.** The recipe works with either impurity. With $G$ in place of $H$, the drop is called the **Gini gain**. For outlook, the parent has $G = 0.459$ and the children have 0, 0.48 and 0.48, so the Gini gain is ${0.459 - \frac{10}{14} \times 0.48 = 0.116}$.
#
# The two gains are on different scales, so never compare one with the other. Here they rank the features in the same order, as they often do, though not always. The fruit explorer's **measure** menu switches between them too, and `explore.threshold_split(impurity=...)` takes any function of class counts that you invent.

# %%
play = [5, 9]  # no, yes
by_outlook = [[0, 4], [2, 3], [3, 2]]  # overcast, rain, sunny

print(f"Information gain: {information_gain(play, by_outlook):.3f} bits")
print(f"Gini gain: {information_gain(play, by_outlook, impurity=gini):.3f}")

# %% [markdown]
# ### Exercise 4: three ways to travel
#
# An office asks "how did you travel today?". Counted as [on time, late], the answers are `{{three_ways.train}}` for train, `{{three_ways.bus}}` for bus and `{{three_ways.car}}` for car. What is the Gini gain of the question? Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "three_ways", "solution": true}
travel_gain = ...

### BEGIN SOLUTION
trips = work.given("three_ways")  # the numbers in the question
staff = trips.train + trips.bus + trips.car
travel_gain = gini(staff)
for child in [trips.train, trips.bus, trips.car]:
    travel_gain -= np.sum(child) / np.sum(staff) * gini(child)
### END SOLUTION

# %% nbgrader={"grade_id": "three_ways-check", "grade": true, "points": 1}
work.check("three_ways", travel_gain)

# %% [markdown]
# ## Gain by luck
#
# ### Is that true?
#
# > "The feature with the highest gain is the best feature."
#
# **Predict.** Shuffle the 14 mornings and deal them into groups, like cards. The group that a morning lands in has nothing to do with `play`. What will the question "which group?" gain?
#
# <details><summary>Answer</summary>
#
# Usually more than 0, because small groups are often lopsided by luck. With 14 groups, every child is a single morning, and so is pure. That gains all 0.940 bits.
#
# </details>
#
# **Play.** The grey curve is the average over every possible deal. The slider offers 30 of them.
#
# - Try several deals into 4 groups. How often does luck beat outlook's 0.247?
# - How many groups does it take for the *average* deal to beat outlook?

# %%
explore.random_groups()

# %% [markdown]
# The claim is false. Gain has a bias: it favours features with many values, even meaningless ones. From 5 groups up, the average deal beats outlook. Even with 3 groups, as many as outlook has, about one deal in four does at least as well: 14 mornings are thin evidence.
#
# The extreme case of the bias is an **ID column**, which gives each row a value of its own. It always scores the maximum, yet it cannot help with next Saturday, whose ID has never been seen.
#
# ## Gain ratio
#
# Quinlan's remedy is to make a question pay for having many answers. The price is the entropy of the children's *sizes*, whatever their classes. Two equal children cost 1 bit, and 14 equal children cost $\log_2 14 = 3.807$ bits.
#
# **Predict.** Divide each feature's gain by its price. Does outlook now beat the ID column?
#
# <details><summary>Answer</summary>
#
# No. ID falls from 0.940 to 0.247, but outlook pays too, and falls from 0.247 to 0.156. (The two 0.247s are a coincidence.)
#
# </details>
#
# **Play.**
#
# - Change the score to **gain ratio**. How much of ID's lead is left?
# - Humidity has two values and outlook has three. What happens to outlook's lead over humidity?

# %%
explore.rank_features(id_column=True)

# %% [markdown]
# **Name it.** The price is called the **split information**, and the result is the **gain ratio**:
#
# $$\text{gain ratio} = \frac{\text{gain}}{H(\text{sizes of the children})}$$
#
# By hand, outlook's children have sizes 4, 5 and 5, whose entropy is 1.577 bits. Its gain ratio is ${0.2467 / 1.577 = 0.156}$. In NumPy, `axis=1` adds along each row of a table.

# %%
sizes = np.sum(by_outlook, axis=1)
ratio = information_gain(play, by_outlook) / entropy(sizes)
print(f"sizes {sizes}, split information {entropy(sizes):.3f}, gain ratio {ratio:.3f}")

# %% [markdown]
# On this table, gain ratio cuts ID's score from 3.8 times outlook's to 1.6 times, but **ID still comes first**. Its price is $\log_2$ of the number of rows, and 14 rows are too few. Imagine larger tables with exactly the same shares. Outlook's ratio would stay put, while ID's would slowly fall:

# %%
for rows in [14, 140, 1400]:
    print(f"{rows:4} rows: ID {entropy(play) / np.log2(rows):.3f}, outlook {ratio:.3f}")

# %% [markdown]
# So gain ratio softens the bias, and does not cure it. Remove ID columns yourself, and judge a model on examples that it has not seen, as lesson 06 will.
#
# ### Exercise 5: the wrong price
#
# This gain ratio is right for some splits and wrong for others. Run the check to see an input that it gets wrong, then fix the bug.

# %% nbgrader={"grade_id": "broken_ratio", "solution": true}
from lessons_lib.metrics import information_gain


def my_gain_ratio(parent, children):
    sizes = [len(child) for child in children]
    return information_gain(parent, children) / entropy(sizes)


### BEGIN SOLUTION
def my_gain_ratio(parent, children):
    sizes = [np.sum(child) for child in children]  # len(child) is the number of classes
    return information_gain(parent, children) / entropy(sizes)


### END SOLUTION

# %% nbgrader={"grade_id": "broken_ratio-check", "grade": true, "points": 1}
work.check("broken_ratio", my_gain_ratio)

# %% [markdown]
# ## The same in scikit-learn
#
# Statisticians call information gain the **mutual information** between a feature and the target, and scikit-learn uses that name. It works straight from the two columns. It also uses the natural logarithm, so divide by `np.log(2)` to get bits.

# %%
from sklearn.metrics import mutual_info_score

theirs = mutual_info_score(table["outlook"], table["play"]) / np.log(2)
print(f"Gain of outlook: ours {information_gain(play, by_outlook):.6f}, scikit-learn's {theirs:.6f}")

# %% [markdown]
# ## Summary
#
# | Score | How it is worked out | Outlook | ID column | Remember |
# |---|---|---|---|---|
# | Information gain | parent's entropy minus the children's, weighted by size | 0.247 | 0.940 | favours features with many values |
# | Gini gain | the same with Gini impurity | 0.116 | 0.459 | has the same bias |
# | Gain ratio | information gain ÷ entropy of the children's sizes | 0.156 | 0.247 | softens the bias; ID can still win |
#
# Ask the question with the highest gain, then do the same in each child, and you have grown the decision tree of lesson 08.

# %%
work.summary()

# %% [markdown]
# **Next:** you now have distances, errors and gains. Watch a machine learn by lowering one of these numbers in [06 · Learning a line](06_learning_a_line.ipynb).
