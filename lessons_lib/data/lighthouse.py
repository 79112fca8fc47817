"""Lesson 14's text: a story that was written for this course, and its sequel."""


def tidy(text: str) -> str:
    """The text in small letters, on one line, with single spaces and no commas.

    >>> tidy("Look, a  SHIP.")
    'look a ship.'
    """
    return " ".join(text.lower().replace(",", " ").split())


ALPHABET = "abcdefghijklmnopqrstuvwxyz ."

STORY = tidy("""
The lighthouse stood on a rock at the end of the land. The keeper lived there with a grey cat and
a clock that was always slow. Every evening she climbed the stairs to the top of the tower and lit
the lamp. Every morning she climbed the stairs again and put it out. There were one hundred steps,
and the cat knew them all.

In the summer the sea was calm and the days were long. The keeper painted the door and mended the
nets. She grew beans behind the wall, where the wind could not find them. When the boats went out
from the harbour she waved to them, and when the boats came home she counted them. There were nine
boats in the village. She did not sit down to her supper until she had counted nine.

In the winter the sea was wild and the nights were long. The waves came over the rock and the rain
ran down the windows. The keeper sat by the fire with the cat on her knees and listened to the wind.
She wrote the weather in a great black book. She wrote the name of every ship that passed, and the
time that it passed, and the way that it was going. Then she went up to look at the light.

One night in the middle of the winter there was a storm. It came from the west, and it was the worst
that she had ever seen. The sky turned green and then it turned black. The boats ran for the harbour
one after another, and the keeper stood at the window and counted them. She counted six, and then
seven, and then eight. She waited for a long time, but the last boat did not come.

Then the wind broke the glass at the top of the tower, and the lamp went out. The keeper took her
coat and a box of matches and ran up the stairs in the dark. The cat ran after her. The floor was
wet and the room was full of the noise of the sea. She struck a match, and the wind blew it out. She
struck another, and the wind blew that out too. Soon there were only three matches in the box.

The keeper stopped to think. She went down the stairs to the kitchen and took the door off the
cupboard. She carried it up the hundred steps on her back and stood it against the broken window.
She tied it there with a rope from the nets. Then she dried the lamp with her coat, and held her
breath, and struck a match. The flame was small at first. It shook, and it grew, and then the light
went out over the water like a long white road.

Far out on the sea, the last boat was lost. There was an old man in the boat, and a boy who had
never been out in the winter before. They could not see the land and they could not see the stars.
The boy was throwing water over the side with a bucket. The old man thought that the harbour was in
front of them, but there was nothing in front of them but the rocks. Then the boy looked over his
shoulder and saw the light.

They turned the boat. It took them an hour to come round the end of the land, and all that time the
keeper stood with her back against the cupboard door and held it in its place. Her hands were cold
and her feet were wet. The cat sat under the lamp and watched her. At last she saw a little brown
sail go past the rock and into the harbour. Nine, she said to the cat, and the cat shut its eyes.

In the morning the storm was over. The sun came up and the sea was as flat as a plate. The keeper
put out the lamp and swept up the glass. She wrote the weather in the great black book, and then she
went to sleep in her chair with her boots on. When she woke there was someone at the door. It was
the boy from the boat, with a basket of fish in one hand and a new box of matches in the other.

The boy came back the next day, and the day after that. He wanted to know how the lamp worked and
why the clock was slow. He wanted to know the names of the ships and where they were going. The
keeper showed him how to clean the glass and how to fill the lamp with oil. She showed him how to
read the clouds and how to write the weather in the book. When the spring came they mended the
window together, and put the door back on the cupboard.

The people of the village still talk about that night. Some of them say that the waves were as high
as the tower, and some of them say that it was the cat who found the matches. The keeper does not
say anything. She paints the door and she grows her beans. And every evening, when the sun goes down
and the boats turn for home, she climbs the stairs to the top of the tower and looks after the
light.
""")

SEQUEL = tidy("""
The next winter there was a fog. It came in from the sea one morning and it stayed for three days.
The keeper could not see the harbour from her window, and the boats could not see the lamp. She
stood at the top of the stairs and thought for a long time. Then she sent the boy to the village to
ask for the old bell from the school. They carried it over the rock together and hung it by the
door. All that night they took turns to ring it, and the cat hid under the chair. One after another
the boats heard the bell and came slowly home. The boy counted them as they passed. When he had
counted nine he wrote the number in the book, and they both sat down to their supper by the fire.
""")
