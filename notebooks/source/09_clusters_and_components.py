# %% [markdown]
# # 09 · What can you learn with no answers?
#
# A botanist hands you her notebook. She has measured 150 iris flowers, four numbers for each, but the page that names their species is missing. There is no target to predict. Can a machine still find something out?
#
# It can do two things. It can look for groups of similar flowers. And it can find a shorter way to describe each flower, short enough to draw. This is the unsupervised learning of lesson 00, which has only the features to go on. Both jobs come down to lowering a loss that you know already: the sum of squared errors, SSE.
#
# **In about {{lesson.minutes}} minutes (an estimate) you will learn to**
#
# - group points with k-means, write its step yourself, and recognise when it is stuck;
# - choose a number of groups, and say what the groups do not prove;
# - shrink many features to a few, with principal component analysis.
#
# **Do you remember?** Think of your answer, then click the question.
#
# <details><summary>The residuals are 1, −2 and 3. What is the SSE?</summary>
#
# $1 + 4 + 9 = 14$ (lesson 03).
#
# </details>
#
# <details><summary>You must make one guess for several values. Which guess has the lowest SSE?</summary>
#
# Their mean (lesson 03).
#
# </details>
#
# <details><summary>What does np.argmin([7, 2, 5]) give?</summary>
#
# 1, which is the *place* of the smallest entry, counting from 0 (lessons 00 and 08).
#
# </details>

# %%
import numpy as np

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import clusters_and_components as explore
from lessons_lib.explorers.source import show_source

work = Workbook("09_clusters_and_components")

# %% [markdown]
# ## Groups around centres
#
# We begin with made-up points that have two features, so that we can see them.
#
# A **cluster** is a group of points that lie near each other. One place, the cluster's **centre**, stands in for the whole group.
#
# There is a snag. If we knew the centres, we could find the groups: each point joins its nearest centre. If we knew the groups, we could find the centres: take the mean of each. But we know neither.
#
# The way out is to guess some centres, and then take turns:
#
# 1. **Assign** each point to its nearest centre.
# 2. **Move** each centre to the mean of its points.
#
# The two together are one *step*. We repeat it until nothing moves.
#
# **Predict.** There are three blobs of points. Two centres start near the top blob, and one has to serve both blobs at the bottom. Will each blob end up with a centre of its own?
#
# **Play.** Each star is a centre, and thin lines join it to its points. The chart shows the SSE, which here is the sum of the squared lengths of those lines.
#
# - Move **step** one notch at a time. When does a point change colour?
# - Put **step** at 10. Drag the three small starting dots, or use their sliders, to (2, 6), (2, 8) and (4, 9). Does every start lead to the same end?

# %%
explore.moving_centres()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** From this start, yes, but only just. A few points of the bottom blobs are nearest to a top centre. They pull that centre down a little. Then it is nearest to more of them, and they pull it further. By step 7 it has a blob of its own.
#
# - When a different centre becomes its nearest. The points themselves never move.
# - No. The first start ends with an SSE of 80.5. This one ends at 348.7, with two centres sharing the top blob.
#
# </details>
#
# **Name it.** This method is **k-means**: there are $k$ centres, and each is a mean. (This $k$ counts clusters. It has nothing to do with the $k$ voters of lesson 07.)
#
# Think of a centre as the prediction for each of its points. The error of that prediction is the distance from the point to the centre. Square those distances and add them up, and you have the loss:
#
# $$\text{SSE} = \sum_{\text{points } a} \text{Euclidean}(a, \text{ centre of } a)^2$$
#
# Try it by hand on a number line. The points are 0, 2 and 10, and we guess that the centres are at 0 and 2.
#
# | Step | Centres | Their points | SSE | Their means |
# |---|---|---|---|---|
# | 0 | 0 and 2 | [0] and [2, 10] | 0 + 0 + 8² = 64 | 0 and 6 |
# | 1 | 0 and 6 | [0, 2] and [10] | 0 + 2² + 4² = 20 | 1 and 10 |
# | 2 | 1 and 10 | [0, 2] and [10] | 1² + 1² + 0 = 2 | 1 and 10 |
#
# The means of one row are the centres of the next. At step 1, the point 2 changes sides, because it is nearer to 0 than to 6. At step 2, the centres are already at their means, so we stop.
#
# ### Exercise 1: one step by hand
#
# On a number line, the points are `{{step.points}}` and the two centres are at `{{step.centres}}`. Give each point to its nearest centre, and move the centres once. Where are they now? Write `[smaller, larger]`, with at least two decimal places.

# %% nbgrader={"grade_id": "step", "solution": true}
new_centres = ...

### BEGIN SOLUTION
line = work.given("step")  # the numbers in the question
halfway = np.mean(line.centres)  # points below this are nearer to the first centre
left = line.points[line.points < halfway]
right = line.points[line.points > halfway]
new_centres = [np.mean(left), np.mean(right)]
### END SOLUTION

# %% nbgrader={"grade_id": "step-check", "grade": true, "points": 1}
work.check("step", new_centres)

# %% [markdown]
# ## k-means in code
#
# We number the centres from 0, and note down the number of each point's centre. Libraries call that array `labels`. Do not be misled by the name: these are only **cluster numbers**, and nobody has told us any right answers.
#
# Below, the first two points belong to centre 0 and the third to centre 1. As in lesson 07, putting row numbers in square brackets hands back those rows. So `centres[labels]` has one row for each point, which is that point's centre.

# %%
points = np.array([[0, 0], [2, 4], [9, 9]])
centres = np.array([[1, 1], [8, 8]])
labels = np.array([0, 0, 1])

print(centres[labels])

# %% [markdown]
# ### Exercise 2: the loss of a clustering
#
# Write a function that gives the SSE. Its three arguments are NumPy arrays like those above, with any number of columns.


# %% nbgrader={"grade_id": "sse", "solution": true}
def my_sse(points, centres, labels):
    return ...


### BEGIN SOLUTION
def my_sse(points, centres, labels):
    gaps = points - centres[labels]
    return np.sum(gaps**2)


### END SOLUTION

# %% nbgrader={"grade_id": "sse-check", "grade": true, "points": 1}
work.check("sse", my_sse)

# %% [markdown]
# Once it passes, run `explore.moving_centres(sse=my_sse)` in a new cell. Your curve should lie on top of ours.
#
# To *move* a centre, we need the mean of its points. `labels == 0` marks the points of cluster 0. Then `.mean(axis=0)` works down each column, which gives the mean $x$ and the mean $y$.

# %%
points = np.array([[0, 0], [2, 4], [9, 9]])
labels = np.array([0, 0, 1])

members = points[labels == 0]
print("the points of cluster 0:", members.tolist())
print("their mean:", members.mean(axis=0))

# %% [markdown]
# ### Exercise 3, a challenge: one step of k-means
#
# Write a function that assigns each point to its nearest centre, and gives back the moved centres, in their old order. A list of them will do.
#
# `points` and `centres` are NumPy tables with any number of rows and columns. In the check, every centre gets at least one point, and there are no ties.
#
# If you collect the labels in a list, turn it into an array with `np.array(labels)`. Comparing with `== 0` marks each entry of an array, but it does not work on a list.


# %% nbgrader={"grade_id": "move", "solution": true}
def my_step(points, centres):
    return ...


### BEGIN SOLUTION
def my_step(points, centres):
    labels = []
    for point in points:
        distances = np.sqrt(np.sum((centres - point) ** 2, axis=1))
        labels.append(np.argmin(distances))
    labels = np.array(labels)

    moved = []
    for number in range(len(centres)):
        moved.append(points[labels == number].mean(axis=0))
    return moved


### END SOLUTION

# %% nbgrader={"grade_id": "move-check", "grade": true, "points": 1}
work.check("move", my_step)

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ### The library's version
#
# Here is the code that the explorer runs. Its first two functions are the two halves of your step, and the third repeats them. (The library uses the American spelling, `centers`.)

# %%
from lessons_lib.models.clusters import assign_points, kmeans_steps, move_centers

show_source(assign_points, move_centers, kmeans_steps)

# %% [markdown]
# - In `assign_points`, `[... for center in centers]` is a short way to write a loop that fills a list. The list is a table of distances, with a row for each centre and a column for each point. `np.argmin` looks down each column for the nearest centre.
# - `move_centers` is the moving half. It works on a `.copy()`, so the old centres are not changed. A centre with no points stays where it is.
# - `kmeans_steps` first checks its input. Then comes a `while` loop, which repeats for as long as its condition is true. The list `seen` records where the centres have been. Once a step fails to move them, they are already in `seen`, and the loop ends.
# - As in lesson 06, `yield` hands back a result and then carries on, so a `for` loop can watch every step. Each result is a `Clustering`, a bundle of the `.centers`, the `.labels` and the `.sse`.
#
# ## Always downhill, sometimes stuck
#
# ### Is that true?
#
# > "However badly the centres start, a step of k-means can never raise the SSE."
#
# **Predict.** In lesson 06, a step of gradient descent could overshoot and make the loss worse. Can that happen here? Decide, and then run the cell. It tries 100 random starts on the three blobs.

# %%
from lessons_lib.data import blobs

points = blobs()[0]  # the explorer's points
random = np.random.RandomState(0)

rises = 0
ends = []
for _ in range(100):
    starts = 10 * random.rand(3, 2)  # three centres, anywhere in the picture
    before = np.inf  # infinity, so that the start does not count as a rise
    for state in kmeans_steps(points, starts):
        if state.sse > before:
            rises = rises + 1
        before = state.sse
    ends.append(state.sse)

print("steps that raised the SSE:", rises)
print("runs that ended above 300:", np.sum(np.array(ends) > 300))

# %% [markdown]
# The claim is **true**, and not by luck. Neither half of a step can raise the SSE.
#
# *Assigning* cannot, because a point changes centre only for one that is at least as near.
#
# *Moving* cannot, because the mean has the lowest SSE, as lesson 03 showed. Take the points 2 and 10. A centre at their mean, 6, has an SSE of $4^2 + 4^2 = 32$. Shift it by $d$, and the SSE is
#
# $$(4 + d)^2 + (4 - d)^2 = (16 + 8d + d^2) + (16 - 8d + d^2) = 32 + 2d^2$$
#
# The terms $+8d$ and $-8d$ cancel, and $2d^2$ is never negative, so no shift can beat 32. The same cancelling happens for any points, because their differences from their mean add up to 0.
#
# Now look at the second line that the cell printed. The best runs end with an SSE of 80.5, yet 12 of the runs stopped above 300. Going downhill need not take you to the lowest valley. Those runs are stuck: better centres exist, but no step leads to them. Such a place is called a **local minimum**.
#
# There are two usual remedies. One is to choose starts that are far apart. A rule called **k-means++** tends to do that, and the library's `kmeans(points, k)` uses it. The other is to run several times, and keep the lowest SSE.
#
# ### Exercise 4: get k-means stuck
#
# In the explorer above, put start 1 at `{{stuck.first}}`. Place starts 2 and 3 so that the SSE at the end is above {{stuck.above}}, although every centre ends with some points. Write them down as `[(x, y), (x, y)]`.

# %% nbgrader={"grade_id": "stuck", "solution": true}
other_starts = ...

### BEGIN SOLUTION
other_starts = ...
### END SOLUTION

# %% nbgrader={"grade_id": "stuck-check", "grade": true, "points": 1}
work.check("stuck", other_starts)

# %% [markdown]
# ## How many clusters?
#
# **Predict.** k-means needs to be told $k$. Why not try every $k$, and keep the one with the lowest SSE?
#
# **Play.** For each $k$ you see the best of five runs.
#
# - Raise $k$. After which $k$ does one more centre save very little? Try the five blobs too.
# - Choose the random scatter, which has no groups. Does k-means tell you so?
# - Choose the two moons, with $k = 2$. Does it find the two groups that you see?

# %%
explore.choosing_k()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Another centre can always lower the SSE, until each point has a centre of its own. Then the SSE is 0, and you have learned nothing.
#
# - After 3 for the three blobs, and after 5 for the five.
# - No. It makes $k$ tidy clusters, whether or not the data has any. Your only warning is that the curve bends gently, with no sharp corner.
# - No. The border between two centres is always straight, so it cuts through both moons.
#
# </details>
#
# **Name it.** The place where the curve turns from steep to flat is called the **elbow**. For the three blobs, the third centre saves 272 and the fourth only 14, so 3 is a good choice. The elbow is a rule of thumb, and many curves have no clear one.
#
# One more caution: k-means runs on distances. If your features have different units, standardise them first, as in lesson 07.
#
# ### Is that true?
#
# > "k-means tries to guess the missing labels, so its accuracy rises as it learns."
#
# We can test that on the irises. Their four measurements are the length and width of a petal and of a sepal (one of the outer leaves of the flower), all in centimetres. Edgar Anderson measured them, and R. A. Fisher published the table in 1936.
#
# Luckily for us, the missing page survives: there are three species. So we can give k-means a head start, with one centre at the mean of each species. After that it sees only the measurements.
#
# **Predict.** We will count a flower as right if it is in its own species' cluster. As the SSE falls, what will happen to that accuracy?

# %%
from lessons_lib.data import iris

flowers = iris()
starts = []
for species in [0, 1, 2]:
    starts.append(flowers.points[flowers.targets == species].mean(axis=0))

for state in kmeans_steps(flowers.points, starts):
    accuracy = np.mean(state.labels == flowers.targets)
    print(f"SSE {state.sse:.2f}   accuracy {100 * accuracy:.1f}%")

# %% [markdown]
# The claim is **false**. The SSE improves at every step, while the accuracy slips from 92.7% to 88.7%. k-means never looks at the accuracy. It looks for tight groups, and those need not be the groups that you care about.
#
# You *may* use the clusters as labels afterwards, as a separate job. For example, k-NN could file a new flower under one of them. But its answer would be only a cluster's number. What that cluster means is for you to find out.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## Fewer features
#
# We would like to *see* the flowers, but they have four features and a page has room for two. This second half of the lesson is about dropping dimensions while losing as little as we can.
#
# Start smaller. Each point has two features, and you may keep only one number for it.
#
# Draw a line through the mean of the points. Now slide each point straight onto the line, by the shortest way. The place where it lands is its **shadow**, also called its **projection**. Each point now has two lengths:
#
# - Its **position** is how far along the line its shadow is from the mean. It is negative on one side. This is the one number that we keep.
# - Its **error** is the distance from the point to its shadow. This is what we lose.
#
# If all the shadows land in a heap, their positions tell us nothing. So we want them spread out. We measure their spread by lesson 02's variance: the average squared distance from the mean.
#
# **Predict.** One line spreads the shadows out most. One line keeps the shadows closest to their points. Are they the same line?
#
# **Play.** The chart shows the variance that the shadows keep, and the variance that is lost in the errors.
#
# - At 0 degrees you keep $x$ and drop $y$. At 90 you keep $y$ and drop $x$. Which keeps more?
# - Find the angle that beats both. What is the lost variance doing there?
# - Watch the shaded triangle as you turn the line. Which of its three sides never changes?

# %%
explore.turning_line()

# %% [markdown]
# <details><summary>Answers</summary>
#
# **Your prediction.** Yes. The two curves are mirror images, so the top of one is at the same angle as the bottom of the other.
#
# - Keeping $x$ keeps 58.2% of the variance, and keeping $y$ keeps 41.8%.
# - At 40 degrees, along the length of the cloud, the shadows keep 93.1%. The lost variance is at its lowest there.
# - The dashed side, from the mean to the point. The mean and the point stay put as the line turns.
#
# </details>
#
# **Name it.** The triangle explains the mirror. It has a right angle at the shadow, so Pythagoras applies:
#
# $$\text{position}^2 + \text{error}^2 = (\text{distance from the mean to the point})^2$$
#
# The right-hand side is the dashed side, squared, and no turning can change it. So whatever position² gains, error² must lose.
#
# Each of the $n$ points has an equation like that. Add them all up, and divide by ${n - 1}$:
#
# $$\underbrace{\frac{\sum \text{position}^2}{n - 1}}_{\text{variance kept}} + \underbrace{\frac{\sum \text{error}^2}{n - 1}}_{\text{variance lost}} = \text{total variance}$$
#
# In the explorer the total is 5.84 at every angle. (Its two parts are rounded, so they can seem to miss that by 0.01.) The sum of the squared errors is an SSE, so *keeping the most variance is the same as lowering the SSE*.
#
# Why ${n - 1}$, when lesson 02 divided by $n$? It is a custom from statistics, and we follow it so that our numbers match scikit-learn's. Either way, the same line comes out best.
#
# The best direction is called the first **principal component**. The second is the best direction at right angles to the first, and so on. Finding them is **principal component analysis**, or **PCA**.
#
# ### Working out a position
#
# We describe the line's **direction** by an arrow of length 1. Take the arrow (0.6, 0.8), which goes 0.6 across and 0.8 up. Its length is $\sqrt{0.36 + 0.64} = 1$.
#
# Imagine that you are a point. You walk one unit across. How far does your shadow move along the line? If the arrow were (1, 0), straight across, it would move the whole 1. If the arrow were (0, 1), straight up, it would not move at all. In each case the answer is the arrow's first number, and that holds for every direction.
#
# So with our arrow, one unit across moves your shadow by 0.6. In the same way, one unit up moves it by 0.8.
#
# To reach a point that is 2 across and 1 up from the mean, you make both kinds of walk, and their effects add up:
#
# $$\text{position} = 2 \times 0.6 + 1 \times 0.8 = 2$$
#
# Multiplying coordinate by coordinate and then adding is called the **dot product**. Lesson 13 has much more to say about it.
#
# The triangle then gives the error. The point's squared distance from the mean is ${2^2 + 1^2 = 5}$. Take away position², which is 4, and error² is 1.
#
# ### Exercise 5: one shadow by hand
#
# A line runs through the mean, `{{shadow.mean}}`, in the direction (0.6, 0.8). A point is at `{{shadow.point}}`. What is the position of its shadow along the line, and how far is the point from its shadow? Write `[position, error]`.

# %% nbgrader={"grade_id": "shadow", "solution": true}
position_and_error = ...

### BEGIN SOLUTION
task = work.given("shadow")  # the numbers in the question
across = task.point[0] - task.mean[0]
up = task.point[1] - task.mean[1]
position = across * 0.6 + up * 0.8
position_and_error = [position, np.sqrt(across**2 + up**2 - position**2)]
### END SOLUTION

# %% nbgrader={"grade_id": "shadow-check", "grade": true, "points": 1}
work.check("shadow", position_and_error)

# %% [markdown]
# Here is the dot product as a plain loop, for three points on a diagonal. Their mean is (2, 2). The arrow (1, 1) points along the diagonal, and dividing by $\sqrt 2$ gives it a length of 1.

# %%
diagonal = np.array([[1, 1], [2, 2], [3, 3]])
centred = diagonal - [2, 2]
direction = np.array([1, 1]) / np.sqrt(2)

for row in centred:
    print(row, f"has the position {np.sum(row * direction):.2f}")

# %% [markdown]
# NumPy writes the dot product as `@`, and does every row at once. The squared positions are 2, 0 and 2, so the variance kept should be ${4 / (3 - 1) = 2}$.

# %%
positions = centred @ direction
print("positions:", positions.round(2))
print(f"variance kept: {np.sum(positions**2) / (3 - 1):.2f}")

# %% [markdown]
# ### Exercise 6: a variance that is too large
#
# This function should give the variance kept along `direction`. It is right for some clouds of points, and too large for others. Run the check, then fix the bug.


# %% nbgrader={"grade_id": "spread", "solution": true}
def my_variance(points, direction):
    positions = (points - points.mean()) @ direction
    return np.sum(positions**2) / (len(points) - 1)


### BEGIN SOLUTION
def my_variance(points, direction):
    positions = (points - points.mean(axis=0)) @ direction  # each column has its own mean
    return np.sum(positions**2) / (len(points) - 1)


### END SOLUTION

# %% nbgrader={"grade_id": "spread-check", "grade": true, "points": 1}
work.check("spread", my_variance)

# %% [markdown]
# To see it at work, run `explore.turning_line(variance=my_variance)` in a new cell. Your curve should lie on top of the green one.

# %% [markdown]
# {{lesson.stop}}

# %% [markdown]
# ## From four features to two
#
# You found the best angle by turning a slider. The library's `pca` has no need to. A standard routine from linear algebra finds all the components at once, in any number of dimensions, and it cannot get stuck. How it does so is beyond this course, but you know what it is looking for.
#
# ### Is that true?
#
# > "PCA finds the least useful columns and drops them."
#
# **Predict.** Here is what it makes of the three points on the diagonal. Which column will it drop, $x$ or $y$?

# %%
from lessons_lib.models import pca

found = pca([[1, 1], [2, 2], [3, 3]])
print("direction of the first component:", found.components[0].round(2))
print("variance along each component:   ", found.variances.round(2))

# %% [markdown]
# Neither, so the claim is **false**. The first component *combines* the columns, as ${0.71x + 0.71y}$, and keeps all of the variance. Dropping either column would have lost half of it.
#
# PCA makes new axes, and puts them in order of variance. What you may drop is the last few of *those*.
#
# The flowers have four features, so they have four components. Let us see how the variance is shared among them.

# %%
flowers = iris()
found = pca(flowers.points)

percentages = 100 * found.variances / np.sum(found.variances)
print("percentage in each component:", percentages.round(1).tolist())
print(f"the first two together: {percentages[0] + percentages[1]:.1f}%")

# %% [markdown]
# Two components keep 97.8% of the variance, so a flat picture will lose very little. `project` gives each flower's positions along the first two. At last we can look at the botanist's notebook, with k-means at work on it.
#
# **Play.**
#
# - How many groups do you see? Where is the elbow?
# - Set $k = 3$. Tick and untick **colour by class**, which shows the true species. Where do the clusters and the species disagree?

# %%
flat = found.project(flowers.points, keep=2)
species = np.array(flowers.class_names)[flowers.targets]  # each flower's species, as a word
explore.choosing_k(flat, names=("component 1", "component 2"), classes=species)

# %% [markdown]
# <details><summary>Answers</summary>
#
# - There seem to be two, and the sharpest bend is at $k = 2$. A third centre still saves a fair amount, so you could argue for 3.
# - *Setosa* stands apart, and gets a cluster to itself. *Versicolor* and *virginica* run into each other, so some flowers land in the other species' cluster.
#
# </details>
#
# So even without the missing page, we would have found *setosa*. We could easily have taken the other two species for one.
#
# PCA comes with two cautions. Variance depends on units, so standardise first unless the features share a unit, as these do. And PCA never sees a target. If you want to predict one later, a component that you dropped may be just the one that you need.
#
# ### Exercise 7: how much is kept?
#
# A table has five features. Its principal components have the variances `{{share.variances}}`. If you keep the first two, what percentage of the total variance do you keep? Give a number from 0 to 100, with at least one decimal place.

# %% nbgrader={"grade_id": "share", "solution": true}
percent_kept = ...

### BEGIN SOLUTION
variances = work.given("share").variances
percent_kept = 100 * (variances[0] + variances[1]) / np.sum(variances)
### END SOLUTION

# %% nbgrader={"grade_id": "share-check", "grade": true, "points": 1}
work.check("share", percent_kept)

# %% [markdown]
# ## The same in scikit-learn
#
# scikit-learn has both methods. Notice that `fit` gets no labels. Whatever a model has learned gets a name that ends in `_`. The SSE, for example, is called `inertia_`.
#
# To make a local minimum less likely, we keep the best of ten runs. Each `seed` gives our `kmeans` a different random start, and `n_init=10` asks scikit-learn to do the same.

# %%
from sklearn.cluster import KMeans

from lessons_lib.models import kmeans

measurements = iris().points
ends = []
for seed in range(10):
    ends.append(kmeans(measurements, k=3, seed=seed).sse)

model = KMeans(n_clusters=3, n_init=10, random_state=0).fit(measurements)
print(f"SSE of three clusters: ours {min(ends):.2f}, scikit-learn's {model.inertia_:.2f}")

# %% [markdown]
# Our earlier run on the flowers ended at 78.86, so even that head start led to a local minimum. Now for PCA:

# %%
from sklearn.decomposition import PCA

print("our variances: ", pca(measurements).variances.round(2).tolist())
print("scikit-learn's:", PCA().fit(measurements).explained_variance_.round(2).tolist())

# %% [markdown]
# ## Summary
#
# Both methods replace each point with something simpler, and lower the SSE between the two.
#
# | Compare | k-means | PCA |
# |---|---|---|
# | Replaces each point by | its nearest centre | its shadow |
# | Lowers | the SSE from points to centres | the SSE from points to shadows |
# | You choose | the number of clusters, $k$ | how many components to keep |
# | Search | repeated steps, which can get stuck | one calculation, which cannot |
# | Sees a target? | no | no |
# | Depends on units? | yes | yes |

# %%
work.summary()

# %% [markdown]
# **Next:** five classifiers behind the same few commands, and how to choose between them fairly, in {{lesson.next}}.
