# %% [markdown]
# # 00 · How can a machine learn?
#
# You are new in town and want to know what a taxi will cost. Nobody can tell you the rule, but you have five old receipts. Could a computer work out the rule from those?
#
# It can, and the way it does so runs through this whole course: **choose one number that says how wrong you are, then make that number small.**
#
# **In about 30 minutes you will learn to**
#
# - run a notebook, move its pictures and check your answers;
# - tell a rule that was programmed from a rule that was learned;
# - train a model, first by hand and then in three lines of Python.
#
# You need a little Python and school algebra, and nothing else.
#
# ## How a notebook works
#
# This page is a **notebook**: a column of boxes called **cells**. A grey cell holds Python. To **run** it, click in it and press **Shift + Enter**. Start every lesson by running its first grey cell, which loads the tools. Run this one now. It prints nothing.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import start_here as explore

work = Workbook("00_start_here")

# %% [markdown]
# Here are the five receipts. NumPy, loaded above as `np`, keeps a list of numbers in an **array**, and does arithmetic on all of them at once. Run the cell. Then add a last line, `print(2 * km)`, and run it again.

# %%
km = np.array([1, 3, 4, 6, 8])  # the length of each ride
fares = np.array([4, 6, 13, 18, 20])  # what it cost, in pounds

print("pounds per km:", fares / km)

# %% [markdown]
# Behind the page, a running Python called the **kernel** remembers `km` and `fares` for later cells. It knows only the cells that you have run, so work from the top down. A `NameError` usually means that you skipped one. If you get in a tangle, choose **Kernel ▸ Restart Kernel and Run All Cells** from the menu. Your typing is kept, and **Ctrl + S** (**⌘ + S** on a Mac) saves it.
#
# Text like this is a cell too, written in **Markdown**: plain text in which `**bold**` becomes **bold**, `# Title` becomes a heading and `$x^2$` becomes $x^2$. Double-click here to see it, and press Shift + Enter to put it back. The **+** button in the toolbar adds a cell for your own notes or experiments.
#
# ### A first chart
#
# The matplotlib library draws charts. A `Figure` is the sheet of paper, and `ax` is one plot on it. The course's `show_chart` displays the figure, with a description for anyone who cannot see it.

# %%
from matplotlib.figure import Figure

from lessons_lib.explorers.engine import show_chart

figure = Figure(figsize=(5, 2.8))
ax = figure.subplots()
ax.scatter(km, fares)  # one dot for each receipt
ax.set(xlabel="length (km)", ylabel="fare (£)", xlim=(0, 9), ylim=(0, 22))
show_chart(figure, "Five taxi receipts. Longer rides cost more, roughly along a straight line.")

# %% [markdown]
# Longer rides cost more, but the dots are not quite in line. Perhaps some of the taxis sat in traffic.
#
# ## Rules that are written, and rules that are learned
#
# **Predict.** A map app finds the shortest route. A game's monster chases you when you come near. An email app spots junk after seeing thousands of messages marked "junk" or "not junk". Which of them had to learn?
#
# <details><summary>Answer (decide first, then click here)</summary>
#
# Only the email app. The map app can follow a recipe published by Edsger Dijkstra in 1959: visit the closest place not yet visited, note any shorter routes to its neighbours, and repeat. That finds a shortest route without seeing a single past journey. The monster obeys a few `if` statements.
#
# </details>
#
# Here is the monster's whole mind. A person chose the 5, and it will still be 5 after a million games.


# %%
def monster(steps_away):
    return "chase" if steps_away < 5 else "wander"


print(monster(3), monster(12))

# %% [markdown]
# Nobody can write such a rule for "this photo shows a cat", but it is easy to collect examples. That is when learning pays. In this table, each term is a part of the one above it:
#
# | Term | Meaning | For instance |
# |---|---|---|
# | **Artificial intelligence** (AI) | any program that does a task which seems to need thought | route finding, game logic, and both rows below |
# | **Machine learning** | AI whose rule is worked out from examples | a junk filter, our taxi fares |
# | **Deep learning** | machine learning with a **neural network** of many layers: a long chain of simple adjustable formulas | recognising speech, chatbots |
#
# ## A model with one knob
#
# A **model** is a rule with adjustable numbers in it, called **parameters**. Think of them as knobs. Ours has just one, the rate:
#
# $$\text{predicted fare} = \text{rate} \times \text{km}$$
#
# Each receipt is an **example**. What we know beforehand, the length, is a **feature**. What we want to predict, the fare, is the **target**.
#
# ### Exercise 1: a first prediction
#
# With the rate set to {{fare.rate}} pounds per km, what fare does the model predict for a ride of {{fare.km}} km? Give a plain number of pounds, with no £ sign and no rounding.
#
# Every exercise has two cells. In the first, replace the `...` with a number, or with Python that works it out, and run it. Then run the second, where `work.check` says **Right**, **Not yet** or **Not attempted**. Try a wrong answer too: you can check as often as you like, and an unsolved exercise never stops the lesson.

# %% nbgrader={"grade_id": "fare", "solution": true}
predicted_fare = ...

### BEGIN SOLUTION
ride = work.given("fare")  # the numbers in the question
predicted_fare = ride.rate * ride.km
### END SOLUTION

# %% nbgrader={"grade_id": "fare-check", "grade": true, "points": 1}
work.check("fare", predicted_fare)

# %% [markdown]
# For a nudge, give `work.hint` the name that stands in the check:

# %%
work.hint("fare")

# %% [markdown] tags=["practice"]
# When you have had a good try, `work.solution` shows a worked answer. Python ignores a line that starts with `#`, so delete the `#` and the space after it, then run the cell.

# %% tags=["practice"]
# work.solution("fare")

# %% [markdown]
# ## How wrong is the model?
#
# At a rate of £1 per km, the model predicts £8 for the 8 km ride. The receipt says £20, so it **misses** by £12. The average miss over all five receipts scores that rate with one number.
#
# **Predict.** Is there a rate that brings the average miss down to zero?
#
# <details><summary>Answer</summary>
#
# No. Every miss would have to be zero, but one ride cost £4 per km and another £2. We can only look for the rate that is least wrong.
#
# </details>
#
# The picture below is an **explorer**. Until you run its cell it is only a stored snapshot. **Run the cell and it comes alive**, with controls above it.
#
# | To | Do this |
# |---|---|
# | move a slider | drag its handle |
# | use the keyboard | click the handle or Tab to it, then press ← or → for one step |
# | move a point | drag it in the picture; or pick its number in the menu, if there is one, and use its slider |
# | start again | press **Reset** |
#
# **Play.** On the left are the receipts and the model's line. On the right, the average miss at every rate forms a valley.
#
# - Turn up the rate, and watch the dashed misses and the formula. How low can you get their average?
# - Drag the last receipt up to £30. Which way does the bottom of the valley move?
# - Press Reset. Step the rate from 2.5 to 3 with the arrow keys. What is odd?

# %%
explore.one_knob()

# %% [markdown]
# **Name it.** A number that says how wrong a model is, so that lower is better, is called a **loss**. Turning the knobs to lower the loss is **training**, or learning. You have just trained a model by hand. Our loss is
#
# $$\text{loss} = \text{the average of } |\text{expected} - \text{predicted}|$$
#
# The **expected** value is the one on the receipt. The bars mean "drop any minus sign", so too high is as bad as too low. By hand, a rate of 2 predicts 2, 6, 8, 12 and 16, and the loss is $(2 + 0 + 5 + 6 + 4) / 5 = 3.4$. In NumPy, `np.abs` drops the signs and `np.mean` takes the average:

# %%
predicted = 2 * km
misses = np.abs(fares - predicted)
print("misses:", misses, " loss:", np.mean(misses))

# %% [markdown]
# ### Exercise 2: misses that cancel
#
# This function can give a loss of zero to predictions that are all wrong. Run both cells to see an input that it fails on, then fix the bug.


# %% nbgrader={"grade_id": "loss", "solution": true}
def my_loss(fares, predicted):
    return np.mean(fares - predicted)


### BEGIN SOLUTION
def my_loss(fares, predicted):
    return np.mean(np.abs(fares - predicted))  # a miss is never negative


### END SOLUTION

# %% nbgrader={"grade_id": "loss-check", "grade": true, "points": 1}
work.check("loss", my_loss)

# %% [markdown]
# Your own code can drive an explorer. Change the explorer's cell to `explore.one_knob(loss=my_loss)` and run it. Your function draws a dotted curve, which lies on the orange one once the bug is fixed.
#
# ## Let the machine turn the knob
#
# A computer cannot see the valley, but it can try many rates and keep the best. Below, `np.arange(0, 5, 0.25)` counts from 0 towards 5 in steps of 0.25, and `min` with `key=loss_at` picks the rate whose loss is lowest.


# %%
def loss_at(rate):
    return np.mean(np.abs(fares - rate * km))


best = min(np.arange(0, 5, 0.25), key=loss_at)
print(f"best rate {best:.2f}, loss {loss_at(best):.2f}")  # :.2f shows two decimal places

# %% [markdown]
# That is the heart of machine learning: **a model, a number to lower, and a search**. Nobody typed in the 2.50. It came from the receipts, and other receipts could give another rule. No neural network was needed. A network has far more knobs and a cleverer search, but it too is trained by lowering a loss.
#
# ### Is that true?
#
# > "Training finds the one right answer."
#
# Look at some rates near the winner.

# %%
for rate in [2.25, 2.5, 2.75, 3, 3.25]:
    print(f"rate {rate:.2f}: loss {loss_at(rate):.2f}")

# %% [markdown]
# The claim is false. Every rate from 2.5 to 3 has a loss of 1.80, and `min` merely kept the first that it met. Along this flat stretch, a higher rate helps three receipts by exactly as much, in total, as it hurts the other two. There can be **several equally good answers**, and they can disagree: for a 10 km ride, these predict anything from £25 to £30.
#
# ### Exercise 3: another town
#
# Explorers take your own data too. Run this in a new cell, and find the rate with the lowest loss for these receipts. This time there is only one.
#
# `explore.one_knob(km={{town.km}}, fares={{town.fares}})`

# %% nbgrader={"grade_id": "town", "solution": true}
town_rate = ...

### BEGIN SOLUTION
town = work.given("town")  # the numbers in the question; the search below tries each stop of the slider
town_rate = min(np.arange(0, 5, 0.05), key=lambda rate: np.mean(np.abs(town.fares - rate * town.km)))
### END SOLUTION

# %% nbgrader={"grade_id": "town-check", "grade": true, "points": 1}
work.check("town", town_rate)

# %% [markdown]
# ## The same in SciPy
#
# The lessons compare our work with a library that professionals use. SciPy has a search that homes in on the bottom of a valley. It stops at a different place on the flat stretch, with the same loss as ours.

# %%
from scipy.optimize import minimize_scalar

found = minimize_scalar(loss_at, bounds=(0, 5))
print(f"ours:    rate {best:.2f}, loss {loss_at(best):.2f}")
print(f"SciPy's: rate {found.x:.2f}, loss {loss_at(found.x):.2f}")

# %% [markdown]
# ## Other ways to learn
#
# Some methods push a number up instead of down. A **gain** measures how much one step improves things, so higher is better. Lesson 05 uses a gain to choose the most helpful question to ask about an example.
#
# Our receipts came with the answers on them. Learning from examples with a known target is **supervised** learning. With no target, a machine can still look for patterns, such as groups of similar examples. That is **unsupervised** learning.
#
# **Predict.** A shop sorts its customers into groups with similar baskets, without deciding beforehand what the groups are. Which kind of learning is that, and what number could it lower?
#
# <details><summary>Answer</summary>
#
# It is unsupervised, because no customer comes with a right answer. It could lower the distance between each customer and the middle of their group. That needs a way to measure how far apart two customers are, which is where lesson 01 begins.
#
# </details>
#
# ## Map of the course
#
# Lessons 01 to 05 build the numbers. Each model in lessons 06 to 09 is one of those numbers plus a search, and the last two lessons put them to work. Take the lessons in order, at 30 to 45 minutes each, and keep the [one-page formula sheet](formulas.md) beside you.
#
# | Lesson | The question | The number |
# |---|---|---|
# | [01 · Distances](01_distances.ipynb) | How far apart are two points? | distance |
# | [02 · Minkowski distance and scale](02_minkowski_and_scale.ipynb) | What decides which point is nearest? | distance |
# | [03 · Errors](03_errors.ipynb) | How wrong are these predictions? | error |
# | [04 · Entropy and Gini](04_entropy_and_gini.ipynb) | How mixed is this group? | impurity |
# | [05 · Information gain](05_information_gain.ipynb) | Which question unmixes it best? | gain |
# | [06 · Learning a line](06_learning_a_line.ipynb) | How does a machine walk down the valley? | error |
# | [07 · Nearest neighbours](07_nearest_neighbors.ipynb) | What do the most similar examples say? | distance |
# | [08 · Decision trees](08_decision_trees.ipynb) | Which question should come next? | gain |
# | [09 · Clusters and components](09_clusters_and_components.ipynb) | What can be learned with no answers? | distance and error |
# | [10 · scikit-learn](10_scikit_learn.ipynb) | How is it done in practice? | scores on unseen examples |
# | [11 · Your own data](11_your_own_data.ipynb) | What is in your own table? | all of them |
#
# ## Summary
#
# | Word | Meaning | In the taxi story |
# |---|---|---|
# | example | one case to learn from | a receipt |
# | feature, target | what you know, and what you predict | the length, the fare |
# | model | a rule with knobs | fare = rate × km |
# | parameter | a knob | the rate |
# | loss | how wrong the model is | the average miss |
# | training | a search for a low loss | trying 20 rates |

# %%
work.summary()

# %% [markdown]
# **Next:** a crow, a taxi and a chess king disagree in [01 · How far apart are two points?](01_distances.ipynb)
