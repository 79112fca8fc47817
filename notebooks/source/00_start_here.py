# %% [markdown]
# # 00 · How can a machine learn?
#
# You are new in town and want to know what a taxi will cost. Nobody can tell you the rule, but you have five old receipts. Could a computer work out the rule from those?
#
# It can, and the way it does so runs through this whole course: **choose one number that says how wrong you are, then make that number small.**
#
# **In about {{lesson.minutes}} minutes (an estimate, with a place to stop on the way) you will learn to**
#
# - run a notebook, move its pictures and check your answers;
# - tell a rule that was programmed from a rule that was learned;
# - train a model, first by hand and then in a few lines of Python.
#
# You need school algebra and a little Python: variables, lists, `if`, `for` and `def`. Everything else is explained when it comes.
#
# ## How a notebook works
#
# This page is a **notebook**: a column of boxes called **cells**. Some cells hold text, like this one, and some hold Python. To **run** a cell, click in it and press **Shift + Enter**.
#
# Start every lesson by running its first code cell, which loads the tools. Run this one now. It prints nothing. While it works, `[*]` shows beside it, and when it has finished the star becomes a number.

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import start_here as explore

work = Workbook("00_start_here")

# %% [markdown]
# Here are the five receipts. NumPy, loaded above as `np`, keeps a list of numbers in an **array**, and does arithmetic on all of them at once. So `fares / km` divides the first fare by the first length, the second by the second, and so on.
#
# Run the cell. Then add a last line, `print(2 * km)`, and run it again: every length is doubled. You cannot harm anything by experimenting.

# %%
km = np.array([1, 3, 4, 6, 8])  # the length of each ride
fares = np.array([4, 6, 13, 18, 20])  # what it cost, in pounds

print("pounds per km:", fares / km)

# %% [markdown]
# Behind the page, a running Python called the **kernel** remembers `km` and `fares` for later cells. It knows only the cells that you have run, so work from the top down. A `NameError` usually means that you skipped one.
#
# | To | Do this |
# |---|---|
# | save | press **Ctrl + S** (**⌘ + S** on a Mac) |
# | make a new cell below this one | press **+** in the notebook's toolbar |
# | get out of a tangle | choose **Kernel ▸ Restart Kernel and Run All Cells** from the menu. Your typing is kept |
# | put back a text cell that has turned into symbols | press **Shift + Enter**. A double-click opens its **Markdown**, the plain text behind it |
#
# ### A first chart
#
# The matplotlib library draws charts. A `Figure` is the sheet of paper, and `ax` is one plot on it. The course's `show_chart` displays the figure, with a description for anyone who cannot see it. You need not remember these lines.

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
# Only the email app. The map app can follow a recipe, such as the one that Edsger Dijkstra published in 1959, which finds a shortest route without seeing a single past journey. The monster obeys an `if`.
#
# </details>
#
# Here is the monster's whole mind. A person chose the 5, and it will still be 5 after a million games.


# %%
def monster(steps_away):
    if steps_away < 5:
        return "chase"
    return "wander"


print(monster(3), monster(12))

# %% [markdown]
# Nobody can write such a rule for "this photo shows a cat", but it is easy to collect examples. That is when learning pays. Machine learning is one kind of AI, and deep learning is one kind of machine learning:
#
# | Term | Meaning | For instance |
# |---|---|---|
# | **Artificial intelligence** (AI) | any program that does a task which seems to need thought | route finding, the monster |
# | **Machine learning** | AI whose rule is worked out from examples | a junk filter, our taxi fares |
# | **Deep learning** | machine learning with a large **neural network**: a long chain of simple adjustable formulas | recognising speech, chatbots |
#
# ## A model with one knob
#
# A **model** is a rule with adjustable numbers in it, called **parameters**. Think of them as knobs. Ours has just one, the price of a kilometre, which we will call the rate:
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
# ### When you are stuck
#
# Every exercise has a name, which stands in quotes in its check. This one is `"fare"`. Give that name to `work.hint` for a nudge.
#
# If the nudge is not enough, there is a second hint, which gives the method. To see it, change `work.hint("fare")` to `work.hint("fare", 2)` and run the cell again.
#
# The cell below starts with one more helper. `work.given` holds the numbers in a question, so that you need not copy them out. Here `ride.rate` is the rate, and `ride.km` is the length.

# %%
ride = work.given("fare")
print("rate:", ride.rate, " km:", ride.km)

work.hint("fare")

# %% [markdown] tags=["practice"]
# When you have had a good try, `work.solution` shows the answer, the reasoning and some code. Python ignores a line that starts with `#`, so delete the `#` and the space after it, then run the cell.

# %% tags=["practice"]
# work.solution("fare")

# %% [markdown]
# ## How wrong is the model?
#
# At a rate of £1 per km, the model predicts £8 for the 8 km ride. The receipt says £20, so the model **misses** by £12. The average miss over all five receipts scores that rate with one number.
#
# **Predict.** Is there a rate that brings the average miss down to zero?
#
# You can find out with the picture below, which is an **explorer**. When you open a lesson, each explorer is only a **still** picture, and says so. **Run its cell and it comes alive**, with controls above it. It needs the kernel, so after a restart you must run the first code cell and then the explorer's cell again.
#
# | To | Do this |
# |---|---|
# | move a slider | drag its handle |
# | take one small step | click the handle, or Tab to it, then press ← or → |
# | set an exact value | click the number beside the slider, type a new one and press Enter. The slider goes to its nearest stop |
# | move a point | drag it. Or pick it in the menu, if there is one, and use its slider. The picked point wears a ring |
# | fill the screen | press the button with four corners, at the bottom right. Esc brings you back |
# | start again | press **Reset** |
#
# **Play.** The first panel shows the receipts and the model's line. The second shows the average miss, which it calls the *loss*, at every rate. That curve forms a valley.
#
# - Turn up the rate, and watch the dashed misses and the formula under the picture. How low can you get their average?
# - Type 2.5 beside the rate's slider. Then step up to 3 with the → key. What is odd?
# - Go to full screen, and drag the last receipt up to £30. Which way does the bottom of the valley move?

# %%
explore.one_knob()

# %% [markdown]
# <details><summary>Answers</summary>
#
# No rate gives zero. Every miss would have to be zero, but one ride cost £4 per km and another £2. We can only look for the rate that is least wrong.
#
# - The lowest average miss is £1.80.
# - It stays at 1.80 all the way from 2.5 to 3. The valley has a flat floor, and we will soon see why.
# - To the right, to a rate of 3.25. Other receipts teach another rule.
#
# </details>

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Loss and training
#
# **Name it.** A number that says how wrong a model is, so that lower is better, is called a **loss**. Turning the knobs to lower the loss is **training**, or learning. You have just trained a model by hand. Our loss is the average miss:
#
# $$\text{loss} = \text{the average of } |\text{expected} - \text{predicted}|$$
#
# **Expected** is the answer that we wanted from the model: the fare on the receipt. Other books call it the *actual* or *true* answer. The two upright bars mean "drop any minus sign", so too high is as bad as too low.
#
# By hand, with a rate of 2:
#
# | km | 1 | 3 | 4 | 6 | 8 |
# |---|---|---|---|---|---|
# | expected | 4 | 6 | 13 | 18 | 20 |
# | predicted | 2 | 6 | 8 | 12 | 16 |
# | miss | 2 | 0 | 5 | 6 | 4 |
#
# The loss is ${(2 + 0 + 5 + 6 + 4) / 5 = 3.4}$.
#
# The cell works it out twice. First a loop takes one receipt at a time: `i` counts from 0 to 4, `abs` drops a minus sign, and `+=` adds to the total. Then NumPy does all five at once, with `np.abs` for the signs and `np.mean` for the average.

# %%
km = np.array([1, 3, 4, 6, 8])
fares = np.array([4, 6, 13, 18, 20])
predicted = 2 * km

total = 0
for i in range(len(fares)):
    total += abs(fares[i] - predicted[i])
print("with a loop:", total / len(fares))

misses = np.abs(fares - predicted)
print("with NumPy: ", np.mean(misses))

# %% [markdown]
# ### Exercise 2: misses that cancel
#
# This function should give the average miss, but it can give zero for predictions that are all wrong. Run both cells to see an input that it fails on. Then fix the bug, and run both again.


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
# Your own code can drive an explorer. Below, `loss=my_loss` hands the explorer your function, to use as its loss. Write `my_loss` with no brackets: you are not calling it yourself. The explorer calls it, once for every rate.
#
# Your function draws the dotted curve. With the bug, that curve dives below zero, so training would choose an absurdly high rate. Once the bug is fixed, your curve lies on top of the orange one.

# %%
explore.one_knob(loss=my_loss)

# %% [markdown]
# ## Let the machine turn the knob
#
# A computer cannot see the valley, but it can try many rates and keep the best. That takes three steps.
#
# 1. List the rates to try. `np.arange(0, 5, 0.25)` counts from 0 in steps of 0.25, and stops just short of 5.
# 2. Work out the loss at each rate, and `append` it to a list.
# 3. Find the lowest. `np.argmin` gives the *position* of the smallest number, counting from 0. For `[7, 2, 5]` it gives 1.
#
# The last line prints an **f-string**: text with an `f` before its quotes. Python fills in whatever stands between `{` and `}`, and `:.2f` asks for two decimal places.

# %%
km = np.array([1, 3, 4, 6, 8])
fares = np.array([4, 6, 13, 18, 20])

rates = np.arange(0, 5, 0.25)
losses = []
for rate in rates:
    losses.append(np.mean(np.abs(fares - rate * km)))
best = np.argmin(losses)

print(f"best rate {rates[best]:.2f}, loss {losses[best]:.2f}")

# %% [markdown]
# That is the heart of machine learning: **a model, a number to lower, and a search**. Nobody typed in the 2.50. It came from the receipts. A neural network has far more knobs and a cleverer search, but it too is trained by lowering a loss.
#
# ### Is that true?
#
# Each lesson puts some claims to the test. Some are true and some are not, so make up your mind before you read on.
#
# > "Training finds the one right answer."
#
# Look at some rates near the winner.

# %%
for rate in [2.25, 2.5, 2.75, 3, 3.25]:
    loss = np.mean(np.abs(fares - rate * km))
    print(f"rate {rate:.2f}: loss {loss:.2f}")

# %% [markdown]
# **False.** Every rate from 2.5 to 3 has a loss of 1.80, and `np.argmin` merely kept the first that it met.
#
# Here is why the floor is flat. Between those rates, the line is too low for the rides of 1, 4 and 6 km, and too high for those of 3 and 8 km. Each group of rides is 11 km long in all. Now raise the rate by 0.1. The first group's misses shrink by a total of 11 × 0.1 = £1.10, and the second group's grow by just as much.
#
# There can be **several equally good answers**, and they can disagree. For a 10 km ride, these rates predict anything from £25 to £30.
#
# ### Is that true?
#
# In the explorer, a last receipt of £30 moved the best rate to 3.25. Now suppose that someone mistypes that receipt as £300.
#
# > "The best rate is still 3.25."

# %%
for last_fare in [30, 300]:
    fares = np.array([4, 6, 13, 18, last_fare])
    losses = []
    for rate in rates:
        losses.append(np.mean(np.abs(fares - rate * km)))
    best = np.argmin(losses)
    print(f"last fare {last_fare}: best rate {rates[best]:.2f}, loss {losses[best]:.2f}")

# %% [markdown]
# **True.** That receipt was already above the line. At every rate near the best, its miss grows by the same £270, so the average of the five misses grows by £54. The valley is lifted, but it does not move sideways.
#
# Lesson 03 meets another loss, which would drag the line towards the wild receipt. The number that you choose to lower decides what the machine learns.

# %% [markdown]
# ### Exercise 3: another town
#
# Explorers take your own data too. Copy this line, run it in a new cell, and find the rate with the lowest loss for these receipts. This time there is only one.
#
# `explore.one_knob(km={{town.km}}, fares={{town.fares}})`

# %% nbgrader={"grade_id": "town", "solution": true}
town_rate = ...

### BEGIN SOLUTION
town_rate = ...
### END SOLUTION

# %% nbgrader={"grade_id": "town-check", "grade": true, "points": 1}
work.check("town", town_rate)

# %% [markdown]
# ### Exercise 4: a second knob
#
# Many taxis charge something just for getting in. That calls for a model with two parameters: predicted fare = start + rate × km.
#
# Set the start to {{two_knobs.start}} pounds and the rate to {{two_knobs.rate}} pounds per km. Four rides of `{{two_knobs.km}}` km cost `{{two_knobs.fares}}` pounds. What is this model's loss, the average miss?

# %% nbgrader={"grade_id": "two_knobs", "solution": true}
average_miss = ...

### BEGIN SOLUTION
taxi = work.given("two_knobs")
predicted = taxi.start + taxi.rate * taxi.km
average_miss = np.mean(np.abs(taxi.fares - predicted))
### END SOLUTION

# %% nbgrader={"grade_id": "two_knobs-check", "grade": true, "points": 1}
work.check("two_knobs", average_miss)

# %% [markdown]
# ## The same in SciPy
#
# Each lesson compares our work with a library that professionals use. The SciPy library has a search, `minimize_scalar`, that homes in on the bottom of a valley. We give it a function that turns a rate into a loss, and the range to look in. It gives back the best rate that it found, as `found.x`.

# %%
from scipy.optimize import minimize_scalar

km = np.array([1, 3, 4, 6, 8])
fares = np.array([4, 6, 13, 18, 20])


def loss_at(rate):
    return np.mean(np.abs(fares - rate * km))


found = minimize_scalar(loss_at, bounds=(0, 5))
print(f"ours:    rate 2.50, loss {loss_at(2.5):.2f}")
print(f"SciPy's: rate {found.x:.2f}, loss {loss_at(found.x):.2f}")

# %% [markdown]
# It stops at a different place on the flat floor, with the same loss as ours.
#
# ## Other ways to learn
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
# Every model in this course relies on a number, but that number is not always a loss. The model of lesson 08 plays twenty questions. It scores each question by how much it helps, its **gain**, and asks the one that scores highest. And the model of lesson 07 turns no knobs at all. It keeps its examples, and uses a distance to look up the most similar ones.
#
# ## Map of the course
#
# | Part | Lessons | What it is about |
# |---|---|---|
# | **One: the numbers** | 00 to 05 | How far apart are two things? How wrong is a prediction? How mixed is a group? |
# | **Two: the models** | 06 to 11 | Lines, neighbours, trees and clusters, each driven by one of those numbers. Then a table of your own |
# | **Three: today's systems** | 12 to 18 | The same numbers inside spelling correctors, search engines and language models. How far to trust a score, and a project |
#
# Take the lessons in order, and keep the [formula sheet](formulas.md) beside you. Each lesson opens with an estimate of its time. Most need more than one sitting, and mark good places to stop.
#
# {{lesson.map}}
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
#
# The last code cell of every lesson shows how far you have got with its exercises.

# %%
work.summary()

# %% [markdown]
# **Next:** a crow, a taxi and a chess king disagree, in {{lesson.next}}
