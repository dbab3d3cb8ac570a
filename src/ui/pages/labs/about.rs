//! What the menu and the page say about each lab.

use sameseed_base::icon::Icon;
use sameseed_labs::Lab;

#[derive(Clone, Copy)]
pub(super) struct About {
    pub title: &'static str,
    pub summary: &'static str,
    pub task: &'static str,
    /// How to read the picture.
    pub caption: &'static str,
    /// Lines to type, or none for a lab that reads no input.
    pub example: &'static [&'static str],
    pub icon: Icon,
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
    title: "Guess console",
    summary: "The assignment’s exact text, for any seed.",
    task: "The Guess assignment, character for character. Type a seed, then guess the number that \
           new Random(seed).nextInt(100) + 1 picks.",
    caption: "Each bar is what the clues so far leave open. Guessing its middle halves it, so seven guesses \
          are always enough.",
    example: &["0", "50", "75", "62", "56", "59", "61"],
    icon: Icon { tint: "M5 9h38v30H5Z", ink: "M5 9h38v30H5ZM13 19l6 5-6 5m11 1h10" },
};

const CIRCLER: About = About {
    title: "Circler",
    summary: "The circle that two points span.",
    task: "Read two points, A and B, and print the equation of the circle that has them as its diameter.",
    caption: "The centre is the average of A and B. The radius is half the distance between them, by Pythagoras.",
    example: &["-1", "1", "5", "9"],
    icon: Icon {
        tint: "M7 24a17 17 0 1 0 34 0 17 17 0 1 0-34 0",
        ink: "M7 24a17 17 0 1 0 34 0 17 17 0 1 0-34 0M12 36l24-24M22 22l4 4",
    },
};

const CLAMPER: About = About {
    title: "Clamper",
    summary: "Hold a number between two bounds.",
    task: "Read a number and keep it between two bounds, with Math.min and Math.max and no if. \
           The bounds are constants in the program, so they are set here.",
    caption: "max lifts what is below the low bound, then min lowers what is above the high one. \
          A number far outside is drawn nearer than it is.",
    example: &["130"],
    icon: Icon { tint: "M13 14h22v20H13Z", ink: "M4 24h40M17 14h-4v20h4m14-20h4v20h-4" },
};

const RANGE: About = About {
    title: "Range",
    summary: "A random integer, both ends included.",
    task: "Read low and high, and print a random integer that may be either or any between: \
           low + (long) (nextDouble() * (high - low + 1)).",
    caption: "The first of these draws is the printed one, in the solid bar. Without the + 1, high would never come up.",
    example: &["20", "29"],
    icon: Icon {
        tint: "M7 39V16h8v-4h9v6h9v-4h8v25Z",
        ink: "M4 39h40M7 39V16h8m0 23V12h9v27m0-21h9m0 21V14h8v25",
    },
};

const USERNAMER: About = About {
    title: "Usernamer",
    summary: "From a full name to a username.",
    task: "Read a full name on one line. Print its first initial and the whole last name, in lower case.",
    caption: "Of the first word, only the initial stays. All the rest is the last name, without its spaces.",
    example: &["Robin Steele"],
    icon: Icon {
        tint: "M5 11h38v26H5Z",
        ink: "M5 11h38v26H5ZM13 21a3 3 0 1 0 6 0 3 3 0 1 0-6 0M10 32q6-8 12 0m5-11h11m-11 7h7",
    },
};

const TICKER: About = About {
    title: "Ticker",
    summary: "Two scores, lined up with printf.",
    task: "Read two team names and their scores, and print them in columns with %-15s|%4d.",
    caption: "Dots are padding, and the minus sign puts it on the right. A width is only a minimum: \
          longer text pushes the bar along.",
    example: &["Heffalumps", "Woozles", "17", "9"],
    icon: Icon { tint: "M30 11h13v26H30Z", ink: "M5 11h38v26H5Zm25 0v26M10 20h15m-15 8h9m15-8h5m-2 8h2" },
};

const CROSSWORDER: About = About {
    title: "Crossworder",
    summary: "Two words that cross.",
    task: "Read two words and print them crossing, at the first letter of the vertical word that the \
           horizontal one has too.",
    caption: "The letter’s index in the vertical word is the row. Its index in the horizontal word is how many \
          spaces go before each of the other rows. Tinted letters are in both words.",
    example: &["coffee", "suffering"],
    icon: Icon { tint: "M14 14h10v10H14Z", ink: "M4 14h40v10H4ZM14 4h10v40H14Zm0 30h10m10-20v10" },
};

const ARRAY: About = About {
    title: "Array",
    summary: "Fill, measure, reverse and sort.",
    task: "Read n, and draw n numbers with nextInt(2 * n + 1). Print the biggest and smallest, the array \
           reversed, its total and average, and the array sorted without a built-in sort.",
    caption: "The same numbers three times, with the first one drawn solid. The dashed line is the average.",
    example: &["12"],
    icon: Icon { tint: "M6 40v-8h9v-8h9v-8h9V8h9v32Z", ink: "M6 40v-8h9m0 8V24h9m0 16V16h9m0 24V8h9v32H6" },
};

const CALENDAR: About = About {
    title: "Calendar",
    summary: "Leap years, weekdays and days between.",
    task: "Calendar functions that build on each other. Type a date such as 2024-02-29, then a second date \
           to count the days to, or an empty line.",
    caption: "Count the days since 0001-01-01, a Monday. The remainder by 7 gives the weekday, and two counts \
          differ by the days between.",
    example: &["2024-02-09", "2024-03-01"],
    icon: Icon {
        tint: "M7 10h34v9H7Z",
        ink: "M7 10h34v31H7Zm0 9h34M16 6v7m16-7v7M14 27h3m6 0h3m6 0h3m-21 7h3m6 0h3",
    },
};

const ART: About = About {
    title: "ASCII art",
    summary: "A platypotamus, drawn with println.",
    task: "Print something better than a face. Here is a platypotamus: a hippopotamus with the bill, tail and \
           feet of a platypus. The seed sets the scene.",
    caption: "The same scene in ink. The seed picks day or night, the animal’s eyes, and the places of everything else.",
    example: &[],
    icon: Icon {
        tint: "M33 21h8a4 4 0 0 1 0 8h-8ZM9 24q-8-2-7 3t7 3Z",
        ink: "M33 21h8a4 4 0 0 1 0 8h-8q-1 3-4 4v6h-5v-5h-7v5h-5v-7q-8-16 10-16 1-4 3-4t2 3q6 0 6 6v8M28 21v1M9 24q-8-2-7 3t8 3",
    },
};

const GEOMETRY: About = About {
    title: "Geometry",
    summary: "Five formulas, worked through.",
    task: "Print the equation and a worked example for a rectangle’s area and perimeter, a triangle’s area, \
           and a circle’s area and circumference.",
    caption: "Area is the fill and perimeter the line around it. A triangle fills half of its dashed box.",
    example: &[],
    icon: Icon {
        tint: "M22 31a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
        ink: "M5 24h21v16H5ZM14 20 24 5l10 15ZM22 31a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
    },
};

const BANK: About = About {
    title: "Bank",
    summary: "A fee, a bonus, then interest.",
    task: "Draw a balance, a rate and a minimum. Below the minimum there is a $100 fee; at twice the minimum \
           or more the rate doubles. Then add the interest.",
    caption: "The opening balance picks one rule. Interest comes last, and applies to a negative balance too.",
    example: &[],
    icon: Icon { tint: "M6 18 24 7l18 11Z", ink: "M6 18 24 7l18 11Zm6 5v12m8-12v12m8-12v12m8-12v12M6 40h36" },
};

const DICE_MATCH: About = About {
    title: "Dice match",
    summary: "Roll until the first total returns.",
    task: "Roll three dice for a base, each nextInt(6) + 1, then roll until that total returns. Print how \
           many rolls it took, and how many were higher and lower.",
    caption: "The base roll is not counted, and the matching one is. So rolls = higher + lower + 1.",
    example: &[],
    icon: Icon {
        tint: "M24 21h20v20H24Z",
        ink: "M4 7h20v20H4Zm20 14h20v20H24ZM9 12h1m4 5h0m4 5h1m10 4h1m4 5h0m4 5h1",
    },
};

const DICE_COLLECT: About = About {
    title: "Dice collect",
    summary: "Roll until every total has come up.",
    task: "Roll three dice, each nextInt(6) + 1, until every total from 3 to 18 has come up. Print each \
           total’s count and percentage.",
    caption: "Of the 216 ways that three dice fall, 27 make 10 and only one makes 3. Most of a run is spent \
          waiting for 3 and 18.",
    example: &[],
    icon: Icon {
        tint: "M4 40v-6h8V22h8V9h8v13h8v12h8v6Z",
        ink: "M4 40v-6h8V22h8V9h8v13h8v12h8v6Zm8-6v6m8-18v18m8-18v18m8-6v6",
    },
};
