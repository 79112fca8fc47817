# %% [markdown]
# # 04 · How mixed is a bag of marbles?
#
# One bag holds 10 blue marbles. Another holds 5 blue and 5 orange. Reach into the first and you know what you will get. Reach into the second and you can only guess.
#
# Your inbox is a mixed bag too: some emails are spam, and some are not. A spam filter tries to sort it into two unmixed bags. To tell whether it is succeeding, it needs a number for "how mixed?". Such a number is called an **impurity**.
#
# **In about {{lesson.minutes}} minutes (an estimate, with places to stop) you will learn to**
#
# - turn a column of categories into counts and shares;
# - work out two impurities, entropy and Gini, by hand and in NumPy;
# - say what each one means, and how they differ.
#
# **Do you remember?** Answer in your head, then click the question.
#
# <details><summary>What is the MSE of the residuals 1 and −3?</summary>
#
# The squares are 1 and 9, and their mean is 5.
#
# </details>
#
# <details><summary>If you must make the same guess for every example, which guess has the lowest squared error?</summary>
#
# The mean. Always guessing the mean was lesson 03's baseline.
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import entropy_and_gini as explore

work = Workbook("04_entropy_and_gini")

# %% [markdown]
# ## From labels to shares
#
# In lesson 03 the target was a quantity, a number of minutes. Here it is a category, such as a colour. Each possible value is called a **class**. The class of one example is its **label**.
#
# The order of the marbles in a bag does not matter. So we keep only the **class counts**: how many there are of each. `np.unique` lists the different labels in alphabetical order, and with `return_counts=True` it counts them too.
#
# A count divided by the total is that class's **share**. The shares add up to 1, and together they are called the **class distribution**.

# %%
marbles = ["blue", "orange", "blue", "green", "blue", "green", "orange", "blue"]

classes, counts = np.unique(marbles, return_counts=True)
print("classes:", classes)
print("counts: ", counts)
print("shares: ", counts / np.sum(counts))

# %% [markdown]
# A share is also a chance. Half of these marbles are blue, so a marble drawn at random is blue half of the time. Another word for chance is **probability**: a number from 0, for "never", to 1, for "always".
#
# ### Is that true?
#
# > "We need no new measure. If we call blue 0, green 1 and orange 2, then MSE can tell us how mixed a bag is."
#
# The idea is tempting. Score a bag by the MSE of always guessing its mean. (That score is lesson 02's variance.) If all the numbers are the same, the score is 0. The more they vary, the higher it goes.
#
# **Predict.** One bag is half blue and half green. Another is half blue and half orange. They are equally mixed. Will they get the same score?

# %%
blue_and_green = np.array([0, 0, 1, 1])
blue_and_orange = np.array([0, 0, 2, 2])

for bag in [blue_and_green, blue_and_orange]:
    print(bag, "scores", np.mean((bag - np.mean(bag)) ** 2))

# %% [markdown]
# <details><summary>Answer</summary>
#
# False. The second bag scores four times as much. Our numbering put green 1 away from blue, and orange 2 away. But we made those gaps up. Number the colours another way, and the other bag would seem the more mixed.
#
# </details>
#
# We need a measure that ignores the names and the order of the classes. So we will build ours from the shares alone.

# %% [markdown]
# ## Surprise
#
# Start with a single draw. A common colour is a small surprise, and a rare one is a big surprise. Claude Shannon's theory of information (1948) measures this in **bits**. One bit is the surprise of a fair coin landing heads.
#
# **Predict.** Drawing blue from a bag that is half blue is a surprise of 1 bit. How many bits is it if only an eighth of the bag is blue?
#
# **Play.** This bag always holds 32 marbles.
#
# - Halve the number of blue marbles again and again: 16, 8, 4, 2, 1. What does each halving add?
# - Make every marble blue. How surprising is blue now?

# %%
explore.surprise_of_blue()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Three bits. A chance of one in eight is the chance of three heads in a row, and each head is 1 bit.
#
# - One bit. The surprises are 1, 2, 3, 4 and 5.
# - Not at all: 0 bits. You knew what you would get.
#
# </details>
#
# So surprise counts halvings. Mathematics has a function for that, the **logarithm to base 2**, written $\log_2$. It asks: how many times must I double 1 to reach this number?
#
# To reach 8 takes three doublings, so $\log_2 8 = 3$. To reach 1 takes none, so $\log_2 1 = 0$. The function fills in between, too: $\log_2 6$ is about 2.58.
#
# **Name it.** Write $p_i$ for the share of class $i$. (It is no relation to Minkowski's $p$.) A share of one eighth means "one in 8", and that 8 is $1 / p_i$. So the **surprise** of the class is
#
# $$\text{surprise} = \log_2 \frac{1}{p_i}$$
#
# By hand, a share of one quarter gives $\log_2 4 = 2$ bits. In NumPy, take care to use `np.log2`. Plain `np.log` is a different function, the **natural logarithm**. Instead of counting doublings, it counts multiplications by about 2.718.

# %%
shares = np.array([0.5, 0.25, 0.25])
print("surprises:", np.log2(1 / shares))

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
# Surprise describes one draw. To describe the whole bag, draw many times, putting the marble back each time. Then average your surprise.
#
# **Predict.** Which bag surprises you more on average: 10 blue and 10 orange, or 19 blue and 1 orange?
#
# **Play.** Each colour gets a block, as wide as its share and as tall as its surprise. The bar called "Areas" stacks up the areas of the blocks.
#
# - Lower green to 1. Its block grows taller, but what happens to its area?
# - Make the bar as short as you can, and then as tall.
# - Set the counts to 4, 2 and 2, and then to 12, 6 and 6. Does the size of the bag matter?

# %%
explore.bag_of_marbles()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** The even bag, at 1 bit against 0.29. The lone orange marble is a big surprise, 4.32 bits, but it turns up only once in 20 draws. The other 19 are hardly a surprise at all.
#
# - Its area falls from 0.500 to 0.224. The block loses more in width than it gains in height.
# - It is shortest, at 0, with one colour only. It is tallest, at 1.585, when the three counts are equal.
# - No. Both bags have the same shares, so both score 1.5 bits.
#
# </details>
#
# **Name it.** Multiply each class's surprise by its share, and add. This average surprise is the **entropy**, written $H$:
#
# $$H = \sum_i p_i \log_2 \frac{1}{p_i}$$
#
# By hand, shares of ½, ¼ and ¼ give $\frac12 \times 1 + \frac14 \times 2 + \frac14 \times 2 = 1.5$ bits. Here it is with a loop, and then in NumPy.

# %%
shares = np.array([0.5, 0.25, 0.25])

total = 0
for share in shares:
    total += share * np.log2(1 / share)

print("by a loop:", total)
print("by NumPy: ", np.sum(shares * np.log2(1 / shares)))

# %% [markdown]
# A bag with one class only is called **pure**, and its entropy is 0. At the other extreme, a bag with equal shares of $k$ classes has entropy $\log_2 k$. That is 1 bit for two classes, and 2 bits for four.
#
# Books often write entropy as ${-\sum_i p_i \log_2 p_i}$. It is the same thing. To get from 1 to $\frac18$ you *undo* three doublings, so ${\log_2 \frac18 = -3}$. The minus sign in front turns that back into our surprise of 3.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Is that true?
#
# > "Our bag has an entropy of 1.5 bits, and finding a marble's colour takes 1.5 yes-or-no questions on average."
#
# A friend draws a marble from our bag, which is half blue, a quarter green and a quarter orange. You must find its colour by asking questions. First ask "is it blue?". If it is not, ask "is it green?".
#
# **Predict.** Play once with each of the eight marbles. How many questions will you need on average?

# %%
marbles = ["blue", "orange", "blue", "green", "blue", "green", "orange", "blue"]

questions = []
for marble in marbles:
    if marble == "blue":
        questions.append(1)
    else:
        questions.append(2)

print(questions, "have a mean of", np.mean(questions))

# %% [markdown]
# <details><summary>Answer</summary>
#
# True. Each colour takes as many questions as it has bits of surprise. That is what a bit is: the answer to one well-chosen question. The match is exact here because every share is a half, or half of a half. For other bags, think of the entropy as a floor. No plan of questions can average less, and usually even the best plan averages a little more.
#
# </details>
#
# ### A class that is absent
#
# What if the bag has no green marbles? The share is 0, and $1 / 0$ has no value. NumPy would give the entropy as `nan`, short for "not a number".
#
# To see what the answer ought to be, watch one class's part of the entropy as its share shrinks.

# %%
for share in [0.1, 0.01, 0.001, 0.0001]:
    bits = np.log2(1 / share)
    print(f"share {share:.4f} × surprise {bits:.2f} = {share * bits:.4f}")

# %% [markdown]
# The share shrinks much faster than the surprise grows, so the part fades away. A colour that is never drawn adds nothing.
#
# In code, simply leave such classes out. Comparing an array with a number gives `True` or `False` for each entry. Put that comparison in square brackets, and NumPy keeps only the entries where it is `True`.

# %%
stock = np.array([5, 0, 3])
print("stock > 0 gives       ", stock > 0)
print("stock[stock > 0] gives", stock[stock > 0])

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
my_bag = ...
### END SOLUTION

# %% nbgrader={"grade_id": "fill_the_bag-check", "grade": true, "points": 1}
work.check("fill_the_bag", my_bag)

# %% [markdown]
# ## Gini: the chance of a wrong guess
#
# The second impurity comes from a game. A friend draws a marble, you guess its colour without looking, and the marble goes back. The more mixed the bag, the more often you will miss.
#
# There is one rule. You must guess at random, **in proportion** to the shares. If three quarters of the bag is blue, you say "blue" three times in four.
#
# **Predict.** The bag holds 3 blue and 1 orange. Will you miss more or less than a quarter of the time?
#
# **Play.** Each round is a dot in the square. The dot's column shows the colour drawn, and its row shows your guess. Where the two colours differ, the square is gold. Every spot is equally likely, so the gold area is the chance of a miss.
#
# - Slide from 10 rounds to 1000. Roughly where does the share of misses settle?
# - Find the bags that make the gold area largest and smallest.

# %%
explore.guessing_game()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** More: 3 times in 8. You can miss by saying blue when it is orange, and also by saying orange when it is blue.
#
# - Near 0.375, though even 1000 rounds leave a little to luck.
# - It is largest, half of the square, when the two counts are equal. It vanishes when the bag has one colour only.
#
# </details>
#
# It is easier to count the hits. Blue is drawn ¾ of the time, and in ¾ of *those* rounds you also say blue. So blue gives a hit ¾ × ¾ of the time. That is the area of the large square marked "hit". Orange gives the small one, ¼ × ¼.
#
# **Name it.** Each class gives a hit with chance $p_i^2$, and everything else is a miss. The chance of a miss is the **Gini impurity**, also called the **Gini index**, and written $G$:
#
# $$G = 1 - \sum_i p_i^2$$
#
# By hand, 3 blue and 1 orange give $1 - (\frac{9}{16} + \frac{1}{16}) = 0.375$.
#
# It is named after the statistician Corrado Gini. So is the economists' measure of unequal incomes, which is a different number.

# %%
shares = np.array([3, 1]) / 4
hits = shares**2
print("hits:", hits)
print("Gini:", 1 - np.sum(hits))

# %% [markdown]
# ### Exercise 4: an animal shelter
#
# A shelter has {{shelter.cats}} cats, {{shelter.dogs}} dogs and {{shelter.rabbits}} rabbits. What is the Gini impurity of its animals? Give at least three decimal places, or let Python work it out.

# %% nbgrader={"grade_id": "shelter", "solution": true}
shelter_gini = ...

### BEGIN SOLUTION
pets = work.given("shelter")  # the numbers in the question
counts = np.array([pets.cats, pets.dogs, pets.rabbits])
shares = counts / np.sum(counts)
shelter_gini = 1 - np.sum(shares**2)
### END SOLUTION

# %% nbgrader={"grade_id": "shelter-check", "grade": true, "points": 1}
work.check("shelter", shelter_gini)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### Is that true?
#
# > "Gini is the chance of a miss, however you make your blind guess."
#
# **Predict.** The bag holds 3 blue and 1 orange. How often will you miss if you toss a coin to choose your guess? What if you always say blue? The game's **guess** menu lets you try both.
#
# The cell works them out. For each colour, the chance of a hit is how often it is drawn times how often it is guessed.

# %%
shares = np.array([0.75, 0.25])  # how often blue and orange are drawn

in_proportion = np.array([0.75, 0.25])  # how often each is guessed
coin_toss = np.array([0.5, 0.5])
always_blue = np.array([1, 0])

print("in proportion:", 1 - np.sum(shares * in_proportion))
print("coin toss:    ", 1 - np.sum(shares * coin_toss))
print("always blue:  ", 1 - np.sum(shares * always_blue))

# %% [markdown]
# <details><summary>Answer</summary>
#
# False. Of the three, only guessing in proportion gives the Gini impurity. It is not even the best way to play, since always saying blue misses just a quarter of the time. The game is a way to measure the bag, not advice on how to guess.
#
# </details>

# %% [markdown]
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
# ### Is that true?
#
# > "Gini is lesson 03's squared error in disguise."
#
# Calling the colours 0, 1 and 2 failed, because it put some colours closer together than others. But there is a fair way to turn a colour into numbers. Give each colour an axis of its own. A blue marble is then the point (1, 0), and an orange one is (0, 1).
#
# **Predict.** Take 3 blue and 1 orange, and find their mean point. What is the average squared distance from a marble to that point?

# %%
points = np.array([[1, 0], [1, 0], [1, 0], [0, 1]])  # a row for each marble
middle = np.mean(points, axis=0)  # the mean of each column
squared_distances = np.sum((points - middle) ** 2, axis=1)  # one total for each row

print("mean point:", middle)
print(squared_distances, "have a mean of", np.mean(squared_distances))

# %% [markdown]
# <details><summary>Answer</summary>
#
# True. It is 0.375, the Gini impurity, and the two agree for every bag. The mean point is just the shares. Think of that point as lesson 03's lazy guess. Each distance is then a miss, and Gini is the average squared miss. Squared error was never the problem: our made-up numbering was.
#
# </details>

# %% [markdown]
# ## Side by side
#
# With only blue and orange, the share of blue tells you the share of orange too. So every possible bag of two colours fits on one chart.
#
# **Predict.** Could entropy and Gini disagree about which of two such bags is more mixed?
#
# **Play.**
#
# - Drag the ringed point. Compare a share of 0.1 with a share of 0.9.
# - Tick **show 2 × Gini**, so that the two peaks match. Which curve leaves 0 more steeply?
# - Change the cell to `explore.two_class_curves(impurity=my_entropy)`. Where does your function's dotted curve lie?

# %%
explore.two_class_curves()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Not with two classes: both rise as the share moves towards one half. With three classes they can. Entropy calls the counts [8, 1, 1] more mixed than [7, 3, 0], at 0.92 against 0.88 bits. Gini calls them less mixed, at 0.34 against 0.42.
#
# - They score the same. Neither measure cares which colour is which.
# - Entropy. It reacts more sharply to a rare class.
# - Right on top of the entropy curve, once exercise 2 is solved.
#
# </details>
#
# The two are close cousins. Both are 0 for a pure bag, and highest for an even mix. With $k$ equal shares you guess right once in $k$ times, so Gini is then ${1 - 1/k}$. In practice the two usually lead to similar decisions.

# %% [markdown]
# ### Exercise 6 (challenge): Gini with no formula
#
# One way to guess in proportion is to draw a marble yourself, put it back, and name its colour. So Gini is also the chance that two draws differ.
#
# Build it that way, with no shares and no squares. `labels` is a list such as `["blue", "blue", "orange"]`. Go through every possible first draw and, for each, every possible second draw. The same marble can be drawn twice, so three marbles make nine pairs. Give back the share of the pairs whose labels differ. In Python, `a != b` is `True` when `a` and `b` differ.


# %% nbgrader={"grade_id": "pairs", "solution": true}
def my_mismatch(labels):
    return ...


### BEGIN SOLUTION
def my_mismatch(labels):
    different = 0
    for first in labels:
        for second in labels:
            if first != second:
                different += 1
    return different / (len(labels) * len(labels))


### END SOLUTION

# %% nbgrader={"grade_id": "pairs-check", "grade": true, "points": 1}
work.check("pairs", my_mismatch)

# %% [markdown]
# ## Inside the library
#
# Here is the real code behind the explorers. As before, skip past each docstring, and look for your own steps.

# %%
from lessons_lib.explorers.source import show_source
from lessons_lib.metrics import entropy, gini, proportions

show_source(proportions, entropy, gini)

# %% [markdown]
# - **`proportions`** turns counts into shares. Its first line refuses impossible counts, such as negative ones. Its second divides by the total. `axis=-1` and `keepdims=True` let it take a whole table of bags, and divide each row by its own total. For one bag they change nothing.
# - **`entropy`** is your exercise 2, in the books' form with the minus sign. You left out any share of 0. The library keeps it, but `log2_or_zero` uses 0 in place of its logarithm, so it adds nothing.
# - **`gini`** is your exercise 5: shares, square, add, take from 1. ("With replacement" means that the first marble is put back.) In `entropy` and `gini`, `float_or_array` only tidies the result into a plain number.

# %% [markdown]
# ## The same in SciPy
#
# The library's `class_counts` turns labels into counts. SciPy's `entropy` takes counts, as ours does, but needs `base=2` to give bits. SciPy has no Gini impurity, so we check ours against the formula.

# %%
from scipy import stats

from lessons_lib.metrics import class_counts

marbles = ["blue", "orange", "blue", "green", "blue", "green", "orange", "blue"]
counts = class_counts(marbles)

print(f"Entropy: ours {entropy(counts):g}, SciPy's {stats.entropy(counts, base=2):g}")
print(f"Gini: ours {gini(counts):g}, by hand {1 - (0.5**2 + 0.25**2 + 0.25**2):g}")

# %% [markdown]
# ## Summary
#
# | Measure | Meaning | Formula | Pure bag | 3 blue, 1 orange | Most, with $k$ classes |
# |---|---|---|---|---|---|
# | Entropy | average surprise, in bits | $\sum_i p_i \log_2 (1 / p_i)$ | 0 | 0.811 | $\log_2 k$ |
# | Gini impurity | chance that two draws differ | $1 - \sum_i p_i^2$ | 0 | 0.375 | $1 - 1/k$ |

# %%
work.summary()

# %% [markdown]
# A good question splits a mixed bag into purer ones. Now you can measure how much purer.
#
# **Next:** {{lesson.next}}
