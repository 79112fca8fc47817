# %% [markdown]
# # 04 · How mixed is a bag of marbles?
#
# One bag holds 10 blue marbles. Another holds 5 blue and 5 orange. Reach into the first and you know what you will get. Reach into the second and you can only guess.
#
# A machine that sorts emails into spam and not spam is trying to turn one mixed bag into two unmixed ones. To tell whether it is succeeding, it needs a number for "how mixed?". Such a number is called an **impurity**.
#
# **In about 40 minutes you will learn to**
#
# - turn a column of categories into counts and shares;
# - work out two impurities, entropy and Gini, by hand and in NumPy;
# - say what each one means, and why the errors of lesson 03 cannot do their job.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import entropy_and_gini as explore

work = Workbook("04_entropy_and_gini")

# %% [markdown]
# ## From labels to shares
#
# In lesson 03 the target, also called the **target variable**, was a quantity. Here it is a category, such as a colour. Each possible value is a **class**, and the class of one example is its **label**.
#
# The order of the marbles does not matter, so we keep only the **class counts**, which `np.unique` finds. A count divided by the total is that class's **share**: its chance of being drawn at random. The shares add up to 1, and together they are the **class distribution**.

# %%
marbles = ["blue", "orange", "blue", "green", "blue", "green", "orange", "blue"]

classes, counts = np.unique(marbles, return_counts=True)
shares = counts / np.sum(counts)
print(classes, counts, shares)

# %% [markdown]
# ### Is that true?
#
# > "Any measure suits any target. Just number the classes 0, 1, 2 and use squared error."
#
# **Predict.** A marble is blue. One model says green and another says orange. Which has the larger squared error?
#
# <details><summary>Answer</summary>
#
# It depends on how you happened to number the colours. Both models are simply wrong, but the numbers make one look four times as wrong as the other.
#
# </details>

# %%
for code in [{"blue": 0, "green": 1, "orange": 2}, {"blue": 0, "green": 2, "orange": 1}]:
    green_error = (code["blue"] - code["green"]) ** 2
    orange_error = (code["blue"] - code["orange"]) ** 2
    print(f"{code}: saying green costs {green_error}, saying orange costs {orange_error}")

# %% [markdown]
# The claim is false. Renumbering the colours swapped the winner, because the codes invent distances that the colours do not have. Errors such as MSE suit a target that is a quantity. For classes we need a measure that ignores their names and their order, so we will build ours from the shares alone.
#
# ## Surprise
#
# Start with a single draw. A common colour is a small surprise, and a rare one is a big surprise. Claude Shannon's theory of information (1948) measures this in **bits**. One bit is the surprise of a fair coin landing heads.
#
# **Predict.** Drawing blue from a bag that is half blue is a surprise of 1 bit. How many bits if only an eighth of the bag is blue?
#
# <details><summary>Answer</summary>
#
# Three. A chance of one in eight is the chance of three heads in a row, and each head is 1 bit.
#
# </details>
#
# **Play.**
#
# - Halve the number of blue marbles again and again: 16, 8, 4, 2, 1. What does each halving add?
# - Make every marble blue. How surprising is blue now?

# %%
explore.surprise_of_blue()

# %% [markdown]
# **Name it.** Each halving adds one bit. The function that counts halvings and doublings is the **logarithm to base 2**: $\log_2 8 = 3$ because $2^3 = 8$, and $\log_2 1 = 0$. It fills in between, too: $\log_2 6$ is about 2.58. Write $p_i$ for the share of class $i$ (no relation to Minkowski's $p$). That class's **surprise** is
#
# $$\text{surprise} = \log_2 \frac{1}{p_i}$$
#
# By hand, a share of one quarter gives $\log_2 4 = 2$ bits. Take care to use `np.log2`, because `np.log` is the **natural logarithm**, which has a different base.

# %%
surprises = np.log2(1 / shares)
print("shares:   ", shares)
print("surprises:", surprises)

# %% [markdown]
# ### Exercise 1: a rare marble
#
# A bag holds {{rare.green}} green marbles and {{rare.others}} marbles of other colours. How many bits of surprise is a green one? Give at least two decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "rare", "solution": true}
bits_for_green = ...

### BEGIN SOLUTION
bag = work.given("rare")  # the numbers in the question
share = bag.green / (bag.green + bag.others)
bits_for_green = np.log2(1 / share)
### END SOLUTION

# %% nbgrader={"grade_id": "rare-check", "grade": true, "points": 1}
work.check("rare", bits_for_green)

# %% [markdown]
# ## Entropy: the average surprise
#
# To describe the whole bag, draw many times, putting the marble back each time, and average your surprise.
#
# **Predict.** Which bag surprises you more on average: 10 blue and 10 orange, or 19 blue and 1 orange?
#
# <details><summary>Answer</summary>
#
# The even one, at 1 bit against 0.29. The lone orange marble is a big surprise, 4.32 bits, but it turns up only once in 20 draws.
#
# </details>
#
# **Play.** Each colour gets a block, as wide as its share and as tall as its surprise. The bar stacks up their areas.
#
# - Lower green to 1. Its block grows taller, but what happens to its area?
# - Make the bar as short as you can, and then as tall.
# - Compare 4, 2, 2 with 12, 6, 6. Does the size of the bag matter?

# %%
explore.bag_of_marbles()

# %% [markdown]
# **Name it.** Multiply each class's surprise by its share, and add. This average surprise is the **entropy**, $H$. Books often write the second form, which is equal because $\log_2 (1/p_i) = -\log_2 p_i$.
#
# $$H = \sum_i p_i \log_2 \frac{1}{p_i} = -\sum_i p_i \log_2 p_i$$
#
# By hand, shares of ½, ¼ and ¼ give $\frac12 \times 1 + \frac14 \times 2 + \frac14 \times 2 = 1.5$ bits. A **pure** bag, with one class only, has entropy 0. The most that $k$ classes can reach is $\log_2 k$, when their shares are equal: 1 bit for two, and 1.585 for three.

# %%
parts = shares * surprises
print(parts, "add up to", np.sum(parts), "bits")

# %% [markdown]
# You can think of bits as yes-or-no questions. To find the colour of a marble from this bag, ask "is it blue?". Half of the time that settles it. Otherwise you need a second question, "is it green?". That makes 1.5 questions on average. For any bag, no plan of questions can average fewer than the entropy.
#
# ### A class that is absent
#
# A share of 0 has no logarithm, and NumPy's answer to $0 \times \log_2 0$ is `nan`, short for "not a number". But watch a class's part of the entropy as its share shrinks:

# %%
for share in [0.1, 0.01, 0.001, 0.0001]:
    bits = np.log2(1 / share)
    print(f"share {share:<6}  surprise {bits:5.2f}  part {share * bits:.4f}")

# %% [markdown]
# The share shrinks much faster than the surprise grows, so the part fades away. We therefore agree that ${0 \times \log_2 0 = 0}$: a colour that is never drawn adds nothing. In code, leave such classes out. A comparison inside square brackets keeps only the entries for which it is true:

# %%
stock = np.array([5, 0, 3])
print(stock > 0, "keeps", stock[stock > 0])

# %% [markdown]
# ### Exercise 2: entropy for any bag
#
# Write the entropy, in bits, as a function. `counts` arrives as a NumPy array of class counts, of any length. Some of the counts may be 0.


# %% nbgrader={"grade_id": "average_surprise", "solution": true}
def my_entropy(counts):
    return ...


### BEGIN SOLUTION
def my_entropy(counts):
    shares = counts / np.sum(counts)
    shares = shares[shares > 0]  # an absent class adds nothing
    return np.sum(shares * np.log2(1 / shares))


### END SOLUTION

# %% nbgrader={"grade_id": "average_surprise-check", "grade": true, "points": 1}
work.check("average_surprise", my_entropy)

# %% [markdown]
# ### Exercise 3: fill the bag
#
# Go back to the explorer with the blocks. Fill the bag with exactly {{fill_the_bag.total}} marbles, at least one of each colour, so that its entropy is within 0.02 of {{fill_the_bag.bits}} bits. Write down the counts as `(blue, orange, green)`.

# %% nbgrader={"grade_id": "fill_the_bag", "solution": true}
my_bag = ...

### BEGIN SOLUTION
goal = work.given("fill_the_bag")  # several bags work; this tries the lopsided ones, as you did by hand
for orange in range(1, 7):
    for green in range(1, 4):
        trial = np.array([goal.total - orange - green, orange, green])
        p = trial / goal.total
        if abs(np.sum(p * np.log2(1 / p)) - goal.bits) < 0.02:
            my_bag = trial
### END SOLUTION

# %% nbgrader={"grade_id": "fill_the_bag-check", "grade": true, "points": 1}
work.check("fill_the_bag", my_bag)

# %% [markdown]
# ## Gini: the chance of a wrong guess
#
# The second impurity comes from a game. A friend draws a marble, you guess its colour without looking, and the marble goes back. You guess at random, **in proportion** to the shares: if three quarters of the bag is blue, you say "blue" three times in four.
#
# **Predict.** The bag holds 3 blue and 1 orange. Will you miss more or less than a quarter of the time?
#
# <details><summary>Answer</summary>
#
# More: 3 times in 8. You can miss by saying blue when it is orange, and also by saying orange when it is blue.
#
# </details>
#
# **Play.** Each round is a dot in the square: across for the marble drawn, and up for your guess. Every spot is equally likely, so the gold area is the chance of a miss.
#
# - Slide from 10 rounds to 1000. Roughly where does the share of misses settle? Even 1000 rounds leave a little to luck.
# - Find the bags that make the gold area largest and smallest.

# %%
explore.guessing_game()

# %% [markdown]
# **Name it.** Class $i$ is drawn with chance $p_i$ and guessed with chance $p_i$. Neither affects the other, so both happen with chance $p_i^2$: the area of one white square. Everything else is a miss. The chance of a miss is the **Gini impurity**, $G$:
#
# $$G = 1 - \sum_i p_i^2$$
#
# By hand, 3 blue and 1 orange give $1 - (\frac{9}{16} + \frac{1}{16}) = 0.375$. It is named after the statistician Corrado Gini. So is the economists' Gini coefficient of income inequality, which is a different number.

# %%
p = np.array([3, 1]) / 4
hits = p**2
print("hits:", hits, " Gini:", 1 - np.sum(hits))

# %% [markdown]
# ### Exercise 4: an animal shelter
#
# A shelter has {{shelter.cats}} cats, {{shelter.dogs}} dogs and {{shelter.rabbits}} rabbits. What is the Gini impurity of its animals? Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "shelter", "solution": true}
shelter_gini = ...

### BEGIN SOLUTION
pets = work.given("shelter")  # the numbers in the question
animals = np.array([pets.cats, pets.dogs, pets.rabbits])
shelter_gini = 1 - np.sum((animals / np.sum(animals)) ** 2)
### END SOLUTION

# %% nbgrader={"grade_id": "shelter-check", "grade": true, "points": 1}
work.check("shelter", shelter_gini)

# %% [markdown]
# ### Is that true?
#
# > "In code, Gini is `1 - sum(p)**2`, and it is the error of any blind guess."
#
# **Predict.** That is two claims. For the first, what is `sum(p)`? For the second, reset the game above and try the other entries in its **guess** menu.
#
# <details><summary>Answer</summary>
#
# Both are false. The shares add up to 1, so that code gives 0 for every bag: square first, then add. And the chance of a miss depends on how you guess.
#
# </details>

# %%
print("1 - sum(p)**2 =", 1 - sum(p) ** 2)

ways = {"in proportion": p, "all colours equally": [0.5, 0.5], "always the commonest": [1, 0]}
for way, guesses in ways.items():
    print(f"Guessing {way} misses {1 - np.sum(p * guesses):g} of the time")

# %% [markdown]
# Of the three, only guessing in proportion gives the Gini impurity, 0.375. It is not even the best way to play, since always saying blue misses just 0.25 of the time. The game is a way to measure the bag, not advice on how to guess.
#
# ### Exercise 5: an impossible chance
#
# A chance lies between 0 and 1, yet this function can give a negative Gini impurity. Run the check to see an input that it gets wrong, then fix the bug.


# %% nbgrader={"grade_id": "broken_gini", "solution": true}
def my_gini(counts):
    shares = counts / len(counts)
    return 1 - np.sum(shares**2)


### BEGIN SOLUTION
def my_gini(counts):
    shares = counts / np.sum(counts)  # the number of marbles, not the number of classes
    return 1 - np.sum(shares**2)


### END SOLUTION

# %% nbgrader={"grade_id": "broken_gini-check", "grade": true, "points": 1}
work.check("broken_gini", my_gini)

# %% [markdown]
# ## Side by side
#
# With two classes, one share fixes the other, so every possible bag fits on one chart.
#
# **Predict.** Could entropy and Gini disagree about which of two such bags is more mixed?
#
# <details><summary>Answer</summary>
#
# Not with two classes: both rise as the share moves towards one half. With three they can. Entropy calls the counts [8, 1, 1] more mixed than [7, 3, 0], at 0.92 against 0.88 bits. Gini calls them less mixed, at 0.34 against 0.42.
#
# </details>
#
# **Play.**
#
# - Drag the ringed point. Compare a share of 0.1 with a share of 0.9.
# - Tick **show 2 × Gini**. Which curve leaves 0 more steeply?
# - Change the cell to `explore.two_class_curves(impurity=my_entropy)`. Does your dotted curve lie on ours?

# %%
explore.two_class_curves()

# %% [markdown]
# Both are 0 for a pure bag, highest for an even mix, and blind to which colour is which. Doubled, Gini is close to entropy, though entropy reacts more sharply to a rare class. In practice they usually lead to similar decisions.
#
# ## The same in SciPy and scikit-learn
#
# SciPy's `entropy` needs `base=2` to give bits. There is no Gini function to call in scikit-learn, but its decision trees, which you will meet in lesson 08, record the impurity of their examples. Both agree with this course's library.

# %%
from scipy import stats
from sklearn.tree import DecisionTreeClassifier

from lessons_lib.metrics import class_counts, entropy, gini

counts = class_counts(marbles)
blank = np.zeros((8, 1))  # a tree needs a feature, so give it one that says nothing
tree = DecisionTreeClassifier(criterion="gini").fit(blank, marbles)
print(f"Entropy: ours {entropy(counts):g}, SciPy's {stats.entropy(counts, base=2):g}")
print(f"Gini: ours {gini(counts):g}, scikit-learn's {tree.tree_.impurity[0]:g}")

# %% [markdown]
# ## Summary
#
# | Measure | Meaning | Formula | Pure bag | 3 blue, 1 orange | Most, with $k$ classes |
# |---|---|---|---|---|---|
# | Entropy | average surprise, in bits | $\sum_i p_i \log_2 (1 / p_i)$ | 0 | 0.811 | $\log_2 k$ |
# | Gini impurity | chance of a miss, guessing in proportion | $1 - \sum_i p_i^2$ | 0 | 0.375 | $1 - 1/k$ |

# %%
work.summary()

# %% [markdown]
# **Next:** a good question splits a mixed bag into purer ones. Measure how much purer in [05 · Information gain](05_information_gain.ipynb).
