# %% [markdown]
# # 11 · What can your own table tell you?
#
# A wine merchant sends you a spreadsheet and asks: "Can you tell a wine's grape from its lab results?" Some cells are empty. One column holds words. And one column seems to answer the question almost perfectly, which should worry you.
#
# Every data set so far has arrived clean. This lesson takes one untidy table through the whole course. Then it does the same for a file of yours.
#
# **In about {{lesson.minutes}} minutes (an estimate) you will learn to**
#
# - turn a table with blanks and words into points;
# - score a model against a baseline, which ignores the features;
# - see through three things that flatter a score: IDs, repeated rows and rows in time order.
#
# **Do you remember?** Think of your answer, then click the question.
#
# <details><summary>Why do we scale the features before measuring a distance? (Lesson 02)</summary>
#
# Otherwise the feature with the biggest numbers decides who is nearest. Scaling subtracts each column's mean and divides by its standard deviation.
#
# </details>
#
# <details><summary>What does information gain measure? (Lesson 05)</summary>
#
# How far a question lowers the entropy of the target. The higher the gain, the more the question unmixes the classes.
#
# </details>
#
# <details><summary>Why is a model scored on rows that it was not trained on? (Lessons 06 and 07)</summary>
#
# It can remember its training rows. Only new rows show whether it has learned anything more.
#
# </details>

# %%
import numpy as np

from lessons_lib.data import analysis
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import your_own_data as explore

work = Workbook("11_your_own_data")

# %% [markdown]
# ## Look first
#
# Tables often travel as **CSV** files, short for "comma-separated values". Each line is one row, with commas between its cells. The first line names the columns.
#
# The pandas library, which you met in lesson 05, reads such files. `pd.read_csv("dogs.csv")` would read one from your disk. So that you need no file yet, `StringIO` dresses up some text as a file. In that text, `\n` starts a new line.
#
# The result is a DataFrame, which is pandas' kind of table. `dogs["age"]` picks one column by its name. `dogs.head(2)` gives the first two rows.

# %%
from io import StringIO

import pandas as pd

file = StringIO("name,age,coat\nPip,3,curly\nMoss,,smooth\nTam,8,curly")
dogs = pd.read_csv(file)

print(dogs.head(2))
print("mean age:", dogs["age"].mean())

# %% [markdown]
# pandas has numbered the rows from 0. Moss's age was empty, and shows as `NaN`. pandas skipped it when it took the mean of 3 and 8.
#
# Now for the merchant's table. It holds the wines of lesson 07, all 178 of them, from three varieties of grape (M. Forina and others, UCI Machine Learning Repository). The measurements are real: `alcohol`, `ash`, `flavanoids`, `magnesium` and `proline` are amounts that a lab found in each wine. We have untidied the table, by adding some columns and rubbing out some values.
#
# Before any model, look at the first rows, to see that they were read properly. Then look at each column's histogram, as in lesson 06. It cuts the column's range into equal steps, and draws a bar for how many values fall in each step. For words, it draws one bar for each word.
#
# **Predict.** We want to tell the `variety` of a new wine. We have its bottle number, its country (all are Italian), five lab results and its shade of colour. Two of these eight columns cannot help. Which two?
#
# **Play.**
#
# - Which column has empty cells, and how many?
# - Find the histogram that is perfectly flat. Why would a real measurement hardly ever look like that?

# %%
explore.one_step("look")

# %% [markdown]
# <details><summary>Answers</summary>
#
# The two columns are `country` and `bottle`.
#
# - `magnesium` has 12 empty cells.
# - `bottle` is flat, because it just counts 1, 2, 3 and so on. A measurement usually has common values and rare ones.
#
# </details>
#
# **Name it.** `country` is **constant**: it has one value, so it tells no two wines apart. `bottle` is an **ID**: it names each row without describing it. A new wine could be given any number.
#
# ## Fill the blanks
#
# A **blank**, or missing value, is a cell with nothing in it. NumPy writes it as `nan`, for "not a number". In NumPy, any sum that includes a `nan` is `nan` too. So one blank spoils a whole distance.
#
# We could drop every row that has a blank, but we would lose its other measurements. Instead we can **impute**: fill the blank with a typical value.
#
# The median suits, because one wild value cannot drag it away. The median of 2, 3 and 100 is 3, while their mean is 35.
#
# Three NumPy functions help. `np.isnan` says which values are blanks. `np.nanmedian` is the median with the blanks skipped. `np.where(test, this, that)` goes through an array, and picks `this` where the test is true and `that` where it is false.

# %%
values = np.array([2, np.nan, 3, 100])

print("is it a blank?", np.isnan(values))
print("median:", np.median(values))
print("median with the blanks skipped:", np.nanmedian(values))
print("values over 50 replaced by 0:", np.where(values > 50, 0, values))

# %% [markdown]
# A median is something learned from data. Nothing may be learned from the test rows. So the median comes from the training rows alone, even when it fills a blank in a test row.
#
# ### Exercise 1: fill the blanks
#
# `training` and `test` are NumPy arrays that hold two parts of one column. Either may have blanks. Give back `test` with its blanks filled.


# %% nbgrader={"grade_id": "blanks", "solution": true}
def fill_blanks(training, test):
    return ...


### BEGIN SOLUTION
def fill_blanks(training, test):
    median = np.nanmedian(training)
    return np.where(np.isnan(test), median, test)


### END SOLUTION

# %% nbgrader={"grade_id": "blanks-check", "grade": true, "points": 1}
work.check("blanks", fill_blanks)

# %% [markdown]
# ## Which rows are alike?
#
# The explorer below fills the blanks and scales each column of numbers. Then it finds the five rows that are nearest to a row that you choose. It shows their variety too, but variety plays no part in the distance.
#
# **Predict.** Will a wine's nearest rows be of its own variety?
#
# **Play.**
#
# - Set Row to 0, then 100, then 170. Compare each row's variety with its neighbours'.
# - Go back to row 0, and click `ash` so that it is the only feature. Do the varieties still match?
# - Make `shade` the only feature. Why are all five distances 0?

# %%
explore.one_step("nearest")

# %% [markdown]
# <details><summary>Answers</summary>
#
# - Nearly always. For these three rows, 14 of the 15 neighbours match.
# - Less well. Two of the five neighbours are now of variety B. Ash alone says little about the grape.
# - Row 0's shade is "medium", and so is that of many other wines. With only that feature, they are all the same point.
#
# </details>
#
# But `shade` holds words. How did the explorer subtract one word from another?
#
# Numbering the words would invent distances. With red as 0, green as 1 and blue as 2, red would be twice as far from blue as from green.
#
# **Name it.** **One-hot encoding** gives each word a column of its own. That column holds 1 for that word, and 0 for any other.
#
# | shade | is it pale? | is it medium? | is it deep? |
# |---|---|---|---|
# | pale | 1 | 0 | 0 |
# | medium | 0 | 1 | 0 |
# | deep | 0 | 0 | 1 |
#
# Any two different words differ in exactly two columns. So they are $\sqrt{1^2 + 1^2} \approx 1.41$ apart. We do not scale these columns.
#
# The price is that we forget any order among the words. Medium no longer lies between pale and deep.
#
# ### Exercise 2: two dogs
#
# | Dog | age in years | daily walk in minutes | coat |
# |---|---|---|---|
# | Pip | {{mixed.age_a}} | {{mixed.walk_a}} | curly |
# | Moss | {{mixed.age_b}} | {{mixed.walk_b}} | smooth |
# | standard deviation of all dogs | {{mixed.age_spread}} | {{mixed.walk_spread}} | |
#
# Scale the numbers and one-hot encode the coat. What is the Euclidean distance between the two dogs, to two decimal places? You do not need the means: they cancel when you subtract one dog from the other.

# %% nbgrader={"grade_id": "mixed", "solution": true}
dogs_apart = ...

### BEGIN SOLUTION
dogs = work.given("mixed")  # the numbers in the question
age_gap = (dogs.age_b - dogs.age_a) / dogs.age_spread
walk_gap = (dogs.walk_b - dogs.walk_a) / dogs.walk_spread
dogs_apart = np.sqrt(age_gap**2 + walk_gap**2 + 1**2 + 1**2)
### END SOLUTION

# %% nbgrader={"grade_id": "mixed-check", "grade": true, "points": 1}
work.check("mixed", dogs_apart)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Which features tell you most?
#
# From here on, a quarter of the wines are held back as test rows. The other 133 wines are the training rows. The **Shuffle** box holds the random seed, so a new number there picks different test rows.
#
# The next explorer ranks the features by information gain, as lesson 05 did. It cuts a column of numbers in two, at its best threshold. It splits a column of words into one group for each word.
#
# It uses only the training rows. That is because you might choose your features from this ranking, and the test rows must not help with any choice.
#
# ### Is that true?
#
# > "The feature with the highest gain is the best one to predict with."
#
# **Predict.** Which column has the highest gain for `variety`?
#
# **Play.**
#
# - Which three features come next? Try shuffles 1 and 2. Do those three keep their order?
# - Change Target to `alcohol`, which holds numbers. Read the notes under the bars. Where do the classes come from now?

# %%
explore.one_step("gain")

# %% [markdown]
# <details><summary>Answers</summary>
#
# The bottle number has the highest gain: 0.916 bits. It beats every real measurement.
#
# - `flavanoids`, `proline` and `shade`. Their order changes with the shuffle, so do not trust small differences. Also, `shade` gets three groups where the others get two, and more groups tend to gain more (lesson 05).
# - Entropy needs classes. So the values of `alcohol` are sorted into four bands of about equal size, from lowest to highest. Each band is a class.
#
# The note about blanks concerns `magnesium`. Its gain is worked out on the rows that have a value. If those are nine rows in ten, the gain is then multiplied by 0.9.
#
# </details>
#
# The claim is false. The highest gain belongs to `bottle`, which says nothing about a new wine. Why is its gain so high? The wines were typed up one variety at a time.
#
# In the next cell, `groupby` gathers the rows of each variety. Then `min` and `max` find each group's lowest and highest bottle number, and `tolist` makes a plain list of them.

# %%
wines = analysis.practice_table()

bottles = wines.groupby("variety")["bottle"]
print("first bottles:", bottles.min().tolist())
print("last bottles: ", bottles.max().tolist())

# %% [markdown]
# Bottles 1 to 59 are all of variety A. Bottles 60 to 130 are B, and the rest are C.
#
# **Name it.** The bottle number is a **leak**: a clue to the answer that will not be there when the model is really used. In lesson 10, the leak came from the test rows. Here it comes from a column.
#
# Another common leak is a copy of the target. A table of exam results may have both "passed" and "got a certificate".
#
# The explorer spots IDs and plain copies. But no program can spot every leak. So ask of each column: *would I know this, for a new row, before I knew the answer?*
#
# ## Is the model any good?
#
# Our model is the 5 nearest neighbours, from lesson 07. The medians, the scaling and the neighbours all come from the training rows. The explorer also scores a baseline, as in lesson 10, so that you can compare the two.
#
# The split is **stratified**: it keeps the mix of classes. A third of all the wines are of variety A, so a third of the test rows are too. Without that, a rare class might never be tested.
#
# **Predict.** Suppose that a model gets 40% of the test rows right. A blind pick among three varieties would get about 33%. Is this model worth having?
#
# **Play.**
#
# - Try shuffles 0, 1 and 2. How much does the model's accuracy move?
# - Go back to shuffle 0, and make `ash` the only feature. The model is ahead. Is it far enough ahead?
# - Make `bottle` the only feature. Does holding back test rows expose that leak?
# - Run the cell again, to get all the features back. Change Target to `proline`. What does the baseline say now?

# %%
explore.one_step("model")

# %% [markdown]
# <details><summary>Answers</summary>
#
# No, 40% is worth nothing. Variety B makes up 40% of the wines. So always saying B gets 40% right, without looking at the wine.
#
# - From 100% to 95.6% to 88.9%. Shuffle 0 happens to be a lucky one.
# - No. The model leads by only a few wines out of 45, which could easily be luck.
# - **It does not.** The bottle number alone scores 100%. The test rows were numbered in the same way as the training rows, so the leak is in both. To catch it, you must ask where the column came from.
# - For a target of numbers, the baseline always says the training mean. The model says the mean of its 5 neighbours, and both are scored by RMSE.
#
# </details>
#
# **Name it.** A score means little without its **baseline**. The baseline ignores the features. For classes, it always says the commonest training class. For numbers, it always says the training mean:
#
# $$\text{baseline RMSE} = \sqrt{\frac{1}{n} \sum_i (y_i - \text{training mean})^2}$$
#
# The sum runs over the $n$ test rows. By hand, training values of 2, 4 and 9 have a mean of 5. Test values of 4 and 12 leave residuals of −1 and 7. So the RMSE is $\sqrt{(1 + 49) / 2} = 5$.
#
# A score is also only an estimate, because other test rows would give another score. The true score is the one that we would get by testing on every wine of this kind. The explorer gives a **likely range** for it. About 19 times in 20, such a range holds the true score. The fewer the test rows, the wider the range. Lesson 16 shows how to find such a range yourself.
#
# The explorer says "clearly beats" only when the model's lead is too large to put down to luck.
#
# ### Exercise 3: the score to beat
#
# You want to predict how many minutes a delivery takes. The training times are `{{baseline.training}}` and the test times are `{{baseline.test}}`. What is the baseline's RMSE on the test times, to two decimal places?

# %% nbgrader={"grade_id": "baseline", "solution": true}
to_beat = ...

### BEGIN SOLUTION
times = work.given("baseline")  # the numbers in the question
residuals = times.test - np.mean(times.training)
to_beat = np.sqrt(np.mean(residuals**2))
### END SOLUTION

# %% nbgrader={"grade_id": "baseline-check", "grade": true, "points": 1}
work.check("baseline", to_beat)

# %% [markdown]
# ### Exercise 4: shop for a score
#
# Here is how people fool themselves. In the explorer above, predict `variety` from `alcohol` and `ash` alone: click one, then hold Ctrl (⌘ on a Mac) and click the other. Try every shuffle from {{lucky.first}} to {{lucky.last}}. Which shuffle gives the model its highest accuracy? If several tie, any of them will do.

# %% nbgrader={"grade_id": "lucky", "solution": true}
luckiest = ...

### BEGIN SOLUTION
luckiest = ...
### END SOLUTION

# %% nbgrader={"grade_id": "lucky-check", "grade": true, "points": 1}
work.check("lucky", luckiest)

# %% [markdown]
# The method was the same all six times. Only its luck changed. To report the best of the six scores would overstate the method.
#
# The same goes for trying many sets of features and keeping the best score. The test rows have then helped you to choose. For a score that you mean to publish, choose by cross-validation and test once, as in lesson 10.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Blanks in the target
#
# Blanks turn up in the target too. The next exercise needs a way to pick some of an array's values.
#
# As in lesson 04, put an array of `True` and `False` inside square brackets, and NumPy keeps the values where it is `True`. The new sign `~` means "not": it swaps each `True` and `False`.

# %%
ages = np.array([3, 12, 8, 14])
is_old = ages > 10

print("old:    ", ages[is_old])
print("not old:", ages[~is_old])

# %% [markdown]
# ### Exercise 5: made-up answers
#
# This function should give a model's RMSE from two NumPy arrays. Only `expected` may have blanks. The function runs without complaint, but it scores the model against values that nobody measured. Fix the bug.


# %% nbgrader={"grade_id": "made_up", "solution": true}
def my_score(expected, predicted):
    expected = np.where(np.isnan(expected), np.nanmedian(expected), expected)
    return np.sqrt(np.mean((expected - predicted) ** 2))


### BEGIN SOLUTION
def my_score(expected, predicted):
    known = ~np.isnan(expected)
    residuals = expected[known] - predicted[known]
    return np.sqrt(np.mean(residuals**2))


### END SOLUTION

# %% nbgrader={"grade_id": "made_up-check", "grade": true, "points": 1}
work.check("made_up", my_score)

# %% [markdown]
# ## Are the test rows really new?
#
# Real tables often repeat themselves. The same list is pasted in twice, or one customer has several rows.
#
# ### Is that true?
#
# > "If each row appears five times, a model can seem to predict the toss of a coin."
#
# Let us try. We make up 200 people, with a random height and weight. Each tosses a coin, and the toss is our target. So there is nothing to learn, and an honest score is near 50%.
#
# `random.normal(170, 10, 200)` draws 200 numbers with a mean near 170 and a standard deviation near 10. `random.choice` picks from a list, 200 times. Each result becomes a new column of `people`.
#
# Then `pd.concat` stacks five copies of that table. `train_test_split`, from lesson 10, splits the rows at random. Given one table, it gives back two: the training rows and the test rows. `training[features]` picks several columns at once, from a list of their names. In an f-string, `:.0%` prints a share as a whole percentage.
#
# **Predict.** Roughly what accuracy will the 5 nearest neighbours get on the test rows?

# %%
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

random = np.random.RandomState(0)
people = pd.DataFrame()
people["height"] = random.normal(170, 10, 200)
people["weight"] = random.normal(70, 10, 200)
people["toss"] = random.choice(["heads", "tails"], 200)
copies = pd.concat([people, people, people, people, people])

features = ["height", "weight"]
training, test = train_test_split(copies, test_size=0.25, random_state=0)
model = KNeighborsClassifier(5).fit(training[features], training["toss"])
print(f"split at random: {model.score(test[features], test['toss']):.0%}")

careful = analysis.score_model(copies, features, "toss")
print(f"copies kept together: {careful.model:.0%}")

# %% [markdown]
# The claim is true: the model seems to call 89% of the tosses. After a random split, nearly every test row has copies of itself among the training rows. Those copies are its nearest neighbours, and they hand over the answer.
#
# **Name it.** The cure is a **grouped split**. Rows that belong together go to the same side: all to training, or all to test. `analysis.score_model`, which does the explorer's scoring, finds the copies and splits in this way. Its score is no better than a guess, as it should be.
#
# ### Rows in time order
#
# Here is a made-up price. Each day it takes a step up or down, by pure chance. So nothing can tell you where it will go next.
#
# The model's only feature is the number of the day. It finds the 5 nearest training days, and predicts the mean of their prices. It has two baselines to beat. One always says the training mean. The other repeats the price of the day before.
#
# **Predict.** Which is harder for the model: 25 days picked at random, or the last 25 days?
#
# **Play.**
#
# - With shuffled days, the model easily beats the "mean" baseline. To see why, look at one test day. Where are its nearest training days?
# - Test on the latest days. Why do the predictions lie on a flat line?
# - Stay on the latest days, and try all six price series. Does the model ever beat "day before"?

# %%
explore.two_tests()

# %% [markdown]
# <details><summary>Answers</summary>
#
# The last 25 days are harder. In the first series, the model's RMSE rises from 1.17 to 3.50.
#
# - Some come before the test day, and some come after it. So the model has seen the future, and is only filling a gap. In real use, you never know tomorrow's price.
# - Every test day has the same 5 nearest training days: the last five.
# - Never. "Day before" has fresher news: it always knows yesterday's price, as you would in real life. The model still beats the mean, but only because a recent price is a better guess than an old one.
#
# </details>
#
# **Name it.** When rows follow one another in time, use a **time split**: train on the earlier rows, and test on the latest. And let the baseline repeat the last known value, because that is often hard to beat.
#
# One rule covers both cases: **the test rows must be new in the same way that the real ones will be.** If the model will meet new days, test it on later days. If it will meet new customers, test it on customers who are not in the training rows.
#
# ### Exercise 6: choose the test
#
# You are building an app that listens to someone's voice, and says whether they have a lasting illness. You have 40 volunteers, and each made one recording a week for a year. Each recording is a row. The app will be used by people who were not volunteers.
#
# What should you score it on: {{fair_test.options}}?

# %% nbgrader={"grade_id": "fair_test", "solution": true}
score_on = ...

### BEGIN SOLUTION
score_on = ...
### END SOLUTION

# %% nbgrader={"grade_id": "fair_test-check", "grade": true, "points": 1}
work.check("fair_test", score_on)

# %% [markdown]
# ### Exercise 7: test on strangers
#
# **Challenge.** Build a fair test for that app. You get three NumPy arrays, with one entry for each recording:
#
# - `person`, the number of the volunteer who spoke;
# - `pitch`, how high the voice was, which is the only feature;
# - `ill`, the target, which is 1 or 0.
#
# A fourth array, `held_back`, lists the people whose recordings are the test rows. All the other recordings are the training rows.
#
# Predict each test row from the **one** training row that is nearest in pitch. Give back the accuracy, as a share from 0 to 1.
#
# You will want `np.isin(person, held_back)`. It gives `True` for each entry of `person` that is in `held_back`, and `False` for the others.


# %% nbgrader={"grade_id": "strangers", "solution": true}
def accuracy_on_strangers(person, pitch, ill, held_back):
    return ...


### BEGIN SOLUTION
def accuracy_on_strangers(person, pitch, ill, held_back):
    is_test = np.isin(person, held_back)
    training_pitch = pitch[~is_test]
    training_ill = ill[~is_test]
    right = []
    for test_pitch, test_ill in zip(pitch[is_test], ill[is_test]):
        nearest = np.argmin(np.abs(training_pitch - test_pitch))
        right.append(training_ill[nearest] == test_ill)
    return np.mean(right)  # True counts as 1, and False as 0


### END SOLUTION

# %% nbgrader={"grade_id": "strangers-check", "grade": true, "points": 1}
work.check("strangers", accuracy_on_strangers)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Do the rows fall into groups?
#
# Back to the wines. Many tables have no target, but we can still run k-means on the scaled features. We draw the rows on their first two principal components, as in lesson 09.
#
# **Predict.** There are three varieties. If you ask for five clusters, will k-means object?
#
# **Play.**
#
# - With 3 clusters, how well do they match the varieties? The table under the picture says. Now try 5.
# - Change Target to `(no target)`. Do the clusters move?
# - Keep only `alcohol` and `ash`. How much of the variance does the picture keep now?

# %%
explore.one_step("clusters")

# %% [markdown]
# <details><summary>Answers</summary>
#
# k-means does not object. It finds five clusters, with a lower SSE. It would cut even a shapeless cloud into five. So finding clusters does not prove that the groups are real.
#
# - With 3, each cluster is mostly one variety. With 5, some varieties are cut into pieces.
# - No. k-means never sees the target, so any match with the varieties was there in the features.
# - All of it. Two features need only two directions. With all six features, the picture keeps only 59%. Clusters that overlap in that picture may lie apart in a direction that it leaves out.
#
# </details>
#
# ## The same in scikit-learn
#
# The explorers above are built from scikit-learn. Here is the whole road from a DataFrame to a score. It has three new parts:
#
# - `SimpleImputer` fills the blanks.
# - `OneHotEncoder` encodes the words. With `handle_unknown="ignore"`, a word that was not in the training rows gets 0 in every column.
# - `make_column_transformer` sends some columns one way and some another. You give it pairs, such as `(for_words, words)`. Each pair is a step, then a list of the columns that go through that step.
#
# A pipeline, from lesson 10, joins the steps. Its `fit` learns all of them from the training rows alone. `numbers + words` joins the two lists of names into one.

# %%
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

wines = analysis.practice_table()
numbers = ["alcohol", "ash", "flavanoids", "magnesium", "proline"]
words = ["shade"]
training, test = train_test_split(wines, test_size=0.25, stratify=wines["variety"], random_state=1)

for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
for_words = OneHotEncoder(handle_unknown="ignore")
prepare = make_column_transformer((for_numbers, numbers), (for_words, words))

for classifier in [KNeighborsClassifier(), LogisticRegression()]:
    model = make_pipeline(prepare, classifier)
    model.fit(training[numbers + words], training["variety"])
    accuracy = model.score(test[numbers + words], test["variety"])
    print(f"{classifier}: {accuracy:.1%}")

# %% [markdown]
# The nearest neighbours get 95.6%, just as the explorer did with shuffle 1. Any classifier from lesson 10 can stand at the end of the pipeline.
#
# To see another split, change `random_state=1` to `random_state=2`, and run the cell again.
#
# ## Your turn
#
# Bring a CSV or Excel (xlsx) file, with one row for each example. A TSV file, which has tabs in place of commas, will do too. It may have up to 50 MB and two million cells. If you have none, the explorer starts on the wines.
#
# Upload your file, or type its **path**, which says where it is. For a file beside this notebook, the path is just its name: `birds.csv`. For one in a folder called `data` beside this notebook, it is `data/birds.csv`. The file goes only to the computer that runs this notebook, and is never changed.
#
# 1. Read the first report. Are the rows, the columns and the blanks what you expected? If a message asks for an option such as `decimal=','`, type that into **Options**.
# 2. Choose a target. If it holds codes, such as 1, 2 and 3 for three countries, make sure that it is predicted as classes.
# 3. Take out any feature that would leak, and any whose numbers are only codes. Country 3 is not three times country 1.
# 4. Read the notes under the score. They say how the test rows were chosen, and what was left out.
# 5. To keep your results, copy the code at the end into a new cell. It is ordinary pandas and scikit-learn, and yours to change. You need not follow every line. It reads the file from disk. So if you uploaded yours, first drag it into Jupyter's list of files, beside this notebook.
#
# The reports quote some of your rows. Before you share this notebook, choose Edit ▸ Clear Outputs of All Cells, and save.

# %%
explore.your_table()

# %% [markdown]
# If the model does not beat the baseline, that is a finding too. There may be too few rows. Useless features may be blurring the distances. Or these columns may simply say little about the target.
#
# If the model does beat the baseline, ask whether several rows are about one person. The explorer keeps such rows together only if they are copies, or share an ID. Otherwise they can flatter the score.
#
# Remember, too, that a feature can predict the target without causing it. Open umbrellas predict wet streets, but they do not make them wet.
#
# ## Summary
#
# | Step | The number behind it | Lessons | Beware of |
# |---|---|---|---|
# | Look | counts of blanks and of values | 11 | constant columns and IDs |
# | Fill, scale, one-hot encode | median, mean, standard deviation | 02, 03 | learning them from the test rows |
# | Nearest rows | distance | 01, 02 | units; codes treated as amounts |
# | Rank the features | entropy and gain | 04, 05 | leaks; columns with many values |
# | Split | each class's share | 10, 11 | repeated rows; rows in time order |
# | Model against baseline | accuracy or RMSE | 03, 07, 10 | keeping the luckiest score |
# | Clusters | SSE and variance | 09 | groups that are not really there |

# %%
work.summary()

# %% [markdown]
# That ends part two. Part three finds the same numbers inside the systems that people use today.
#
# **Next:** {{lesson.next}}
