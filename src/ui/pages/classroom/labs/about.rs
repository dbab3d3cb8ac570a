//! What a lab's page says about it.

use sameseed_labs::Lab;

use crate::ui::pages::catalog;

#[derive(Clone, Copy)]
pub(super) struct About {
    pub title: &'static str,
    pub task: &'static str,
    /// How to read the picture.
    pub caption: &'static str,
    /// Lines to type, or none for a lab that reads no input.
    pub example: &'static [&'static str],
}

impl About {
    pub fn of(lab: Lab) -> Self {
        *match lab {
            Lab::Guess => &GUESS,
            Lab::Circler => &CIRCLER,
            Lab::Clamper => &CLAMPER,
            Lab::Range => &RANGE,
            Lab::Usernamer => &USERNAMER,
            Lab::Ticker => &TICKER,
            Lab::Crossworder => &CROSSWORDER,
            Lab::Array => &ARRAY,
            Lab::Calendar => &CALENDAR,
            Lab::Art => &ART,
            Lab::Geometry => &GEOMETRY,
            Lab::Bank => &BANK,
            Lab::DiceMatch => &DICE_MATCH,
            Lab::DiceCollect => &DICE_COLLECT,
        }
    }
}

const GUESS: About = About {
    title: catalog::GUESS.title,
    task: "The Guess assignment, character for character. Type a seed, then guess the number that \
           new Random(seed).nextInt(100) + 1 picks.",
    caption: "Each bar shows the numbers that are still possible. Guessing the middle one cuts them in half, \
        so seven guesses are always enough.",
    example: &["0", "50", "75", "62", "56", "59", "61"],
};

const CIRCLER: About = About {
    title: catalog::CIRCLER.title,
    task: "Read two points, A and B, and print the equation of the circle that has them as its diameter.",
    caption: "The centre is the average of A and B. The radius is half the distance between them, by Pythagoras.",
    example: &["-1", "1", "5", "9"],
};

const CLAMPER: About = About {
    title: catalog::CLAMPER.title,
    task: "Read a number and keep it between two bounds, with Math.min and Math.max and no if. \
           The bounds are constants in the program, so they are set here.",
    caption: "Math.max raises a number that is below the low bound. Then Math.min lowers one that is above \
        the high bound. A number far outside the bounds is shown closer than it really is.",
    example: &["130"],
};

const RANGE: About = About {
    title: catalog::RANGE.title,
    task: "Read low and high, and print a random integer from low to high, including both: low + (long) \
        (nextDouble() * (high - low + 1)).",
    caption: "The solid bar holds the number that was printed, which is the first of these random numbers. \
        Without the + 1, high would never come up.",
    example: &["20", "29"],
};

const USERNAMER: About = About {
    title: catalog::USERNAMER.title,
    task: "Read a full name on one line. Print its first initial and the whole last name, in lower case.",
    caption: "Only the first letter of the first word is kept. Everything after that word is the last name, \
        with its spaces removed.",
    example: &["Robin Steele"],
};

const TICKER: About = About {
    title: catalog::TICKER.title,
    task: "Read two team names and their scores, and print them in columns with %-15s|%4d.",
    caption: "The dots stand for spaces that fill the column. The minus sign puts them after the text. A \
        width is only a minimum: longer text pushes the bar along.",
    example: &["Heffalumps", "Woozles", "17", "9"],
};

const CROSSWORDER: About = About {
    title: catalog::CROSSWORDER.title,
    task: "Read two words and print them crossing, at the first letter of the vertical word that the \
           horizontal one has too.",
    caption: "The letter’s index in the vertical word is the row. Its index in the horizontal word is how many \
          spaces go before each of the other rows. Tinted letters are in both words.",
    example: &["coffee", "suffering"],
};

const ARRAY: About = About {
    title: catalog::ARRAY.title,
    task: "Read n, and draw n numbers with nextInt(2 * n + 1). Print the biggest and smallest, the array \
           reversed, its total and average, and the array sorted without a built-in sort.",
    caption: "These are the same numbers in three orders. The first random number has a solid bar. The \
        dashed line is the average.",
    example: &["12"],
};

const CALENDAR: About = About {
    title: catalog::CALENDAR.title,
    task: "Calendar functions that build on each other. Type a date such as 2024-02-29, then a second date \
           to count the days to, or an empty line.",
    caption: "Count the days since 0001-01-01, a Monday. That count % 7 gives the day of the week. Subtract \
        two counts to get the days between two dates.",
    example: &["2024-02-09", "2024-03-01"],
};

const ART: About = About {
    title: catalog::ART.title,
    task: "Print something better than a face. Here is a platypotamus: a hippopotamus with the bill, tail and \
           feet of a platypus. The seed sets the scene.",
    caption: "The same scene in ink. The seed picks day or night, the animal’s eyes, and the places of everything else.",
    example: &[],
};

const GEOMETRY: About = About {
    title: catalog::GEOMETRY.title,
    task: "Print the equation and a worked example for a rectangle’s area and perimeter, a triangle’s area, \
           and a circle’s area and circumference.",
    caption: "Area is the fill and perimeter the line around it. A triangle fills half of its dashed box.",
    example: &[],
};

const BANK: About = About {
    title: catalog::BANK.title,
    task: "Draw a balance, a rate and a minimum. Below the minimum there is a $100 fee; at twice the minimum \
           or more the rate doubles. Then add the interest.",
    caption: "The opening balance decides which rule applies. Interest comes last, and applies to a negative \
        balance too.",
    example: &[],
};

const DICE_MATCH: About = About {
    title: catalog::DICE_MATCH.title,
    task: "Roll three dice for a base, each nextInt(6) + 1, then roll until that total comes up again. Print \
        how many rolls it took, and how many were higher and lower.",
    caption: "The base roll is not counted, and the matching one is. So rolls = higher + lower + 1.",
    example: &[],
};

const DICE_COLLECT: About = About {
    title: catalog::DICE_COLLECT.title,
    task: "Roll three dice, each nextInt(6) + 1, until every total from 3 to 18 has come up. Print each \
           total’s count and percentage.",
    caption: "Of the 216 ways that three dice fall, 27 make 10 and only one makes 3. Most of a run is spent \
          waiting for 3 and 18.",
    example: &[],
};
