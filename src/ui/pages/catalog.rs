//! The classroom's pages as the menu lists them. The menu is in the games' module, which links none of their code.

use sameseed_base::icon::Icon;

pub struct Listed {
    pub address: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub icon: Icon,
}

pub const LABS: &[Listed] = &[
    GUESS,
    CIRCLER,
    CLAMPER,
    RANGE,
    USERNAMER,
    TICKER,
    CROSSWORDER,
    ARRAY,
    CALENDAR,
    ART,
    GEOMETRY,
    BANK,
    DICE_MATCH,
    DICE_COLLECT,
];
pub const CLASSROOM: &[Listed] = &[JAVA, ASSIGNMENTS, TEACH, CHECK, PACK, RANDOM];

pub const GUESS: Listed = Listed {
    address: "#/lab/guess",
    title: "Guess console",
    summary: "The assignment’s exact text, for any seed.",
    icon: Icon { tint: "M5 9h38v30H5Z", ink: "M5 9h38v30H5ZM13 19l6 5-6 5m11 1h10" },
};

pub const CIRCLER: Listed = Listed {
    address: "#/lab/circler",
    title: "Circler",
    summary: "The circle that two points span.",
    icon: Icon {
        tint: "M7 24a17 17 0 1 0 34 0 17 17 0 1 0-34 0",
        ink: "M7 24a17 17 0 1 0 34 0 17 17 0 1 0-34 0M12 36l24-24M22 22l4 4",
    },
};

pub const CLAMPER: Listed = Listed {
    address: "#/lab/clamper",
    title: "Clamper",
    summary: "Hold a number between two bounds.",
    icon: Icon { tint: "M13 14h22v20H13Z", ink: "M4 24h40M17 14h-4v20h4m14-20h4v20h-4" },
};

pub const RANGE: Listed = Listed {
    address: "#/lab/range",
    title: "Range",
    summary: "A random integer, both ends included.",
    icon: Icon {
        tint: "M7 39V16h8v-4h9v6h9v-4h8v25Z",
        ink: "M4 39h40M7 39V16h8m0 23V12h9v27m0-21h9m0 21V14h8v25",
    },
};

pub const USERNAMER: Listed = Listed {
    address: "#/lab/usernamer",
    title: "Usernamer",
    summary: "From a full name to a username.",
    icon: Icon {
        tint: "M5 11h38v26H5Z",
        ink: "M5 11h38v26H5ZM13 21a3 3 0 1 0 6 0 3 3 0 1 0-6 0M10 32q6-8 12 0m5-11h11m-11 7h7",
    },
};

pub const TICKER: Listed = Listed {
    address: "#/lab/ticker",
    title: "Ticker",
    summary: "Two scores, lined up with printf.",
    icon: Icon { tint: "M30 11h13v26H30Z", ink: "M5 11h38v26H5Zm25 0v26M10 20h15m-15 8h9m15-8h5m-2 8h2" },
};

pub const CROSSWORDER: Listed = Listed {
    address: "#/lab/crossworder",
    title: "Crossworder",
    summary: "Two words that cross.",
    icon: Icon { tint: "M14 14h10v10H14Z", ink: "M4 14h40v10H4ZM14 4h10v40H14Zm0 30h10m10-20v10" },
};

pub const ARRAY: Listed = Listed {
    address: "#/lab/array",
    title: "Array",
    summary: "Fill, measure, reverse and sort.",
    icon: Icon { tint: "M6 40v-8h9v-8h9v-8h9V8h9v32Z", ink: "M6 40v-8h9m0 8V24h9m0 16V16h9m0 24V8h9v32H6" },
};

pub const CALENDAR: Listed = Listed {
    address: "#/lab/calendar",
    title: "Calendar",
    summary: "Leap years, weekdays and days between.",
    icon: Icon {
        tint: "M7 10h34v9H7Z",
        ink: "M7 10h34v31H7Zm0 9h34M16 6v7m16-7v7M14 27h3m6 0h3m6 0h3m-21 7h3m6 0h3",
    },
};

pub const ART: Listed = Listed {
    address: "#/lab/art",
    title: "ASCII art",
    summary: "A platypotamus, drawn with println.",
    icon: Icon {
        tint: "M33 21h8a4 4 0 0 1 0 8h-8ZM9 24q-8-2-7 3t7 3Z",
        ink: "M33 21h8a4 4 0 0 1 0 8h-8q-1 3-4 4v6h-5v-5h-7v5h-5v-7q-8-16 10-16 1-4 3-4t2 3q6 0 6 6v8M28 21v1M9 24q-8-2-7 3t8 3",
    },
};

pub const GEOMETRY: Listed = Listed {
    address: "#/lab/geometry",
    title: "Geometry",
    summary: "Five formulas, worked through.",
    icon: Icon {
        tint: "M22 31a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
        ink: "M5 24h21v16H5ZM14 20 24 5l10 15ZM22 31a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
    },
};

pub const BANK: Listed = Listed {
    address: "#/lab/bank",
    title: "Bank",
    summary: "A fee, a bonus, then interest.",
    icon: Icon { tint: "M6 18 24 7l18 11Z", ink: "M6 18 24 7l18 11Zm6 5v12m8-12v12m8-12v12m8-12v12M6 40h36" },
};

pub const DICE_MATCH: Listed = Listed {
    address: "#/lab/dice-match",
    title: "Dice match",
    summary: "Roll until the first total returns.",
    icon: Icon {
        tint: "M24 21h20v20H24Z",
        ink: "M4 7h20v20H4Zm20 14h20v20H24ZM9 12h1m4 5h0m4 5h1m10 4h1m4 5h0m4 5h1",
    },
};

pub const DICE_COLLECT: Listed = Listed {
    address: "#/lab/dice-collect",
    title: "Dice collect",
    summary: "Roll until every total has come up.",
    icon: Icon {
        tint: "M4 40v-6h8V22h8V9h8v13h8v12h8v6Z",
        ink: "M4 40v-6h8V22h8V9h8v13h8v12h8v6Zm8-6v6m8-18v18m8-18v18m8-6v6",
    },
};

pub const JAVA: Listed = Listed {
    address: "#/java",
    title: "Run Java",
    summary: "Write a program and run it here, with nothing to install.",
    icon: Icon { tint: "M19 17l13 7-13 7Z", ink: "M5 9h38v30H5ZM19 17l13 7-13 7Z" },
};

pub const ASSIGNMENTS: Listed = Listed {
    address: "#/assignment",
    title: "Assignments",
    summary: "Write a program, and see what is wrong as you type.",
    icon: Icon { tint: "M10 9h28v34H10Z", ink: "M18 9h-8v34h28V9h-8M18 5h12v8H18ZM17 28l5 5 9-11" },
};

pub const TEACH: Listed = Listed {
    address: "#/teach",
    title: "Your course",
    summary: "For teachers: set assignments, and mark a class.",
    icon: Icon { tint: "M5 8h38v25H5Z", ink: "M5 8h38v25H5Zm11 34 4-9m12 9-4-9M12 17h16m-16 7h24" },
};

pub const CHECK: Listed = Listed {
    address: "#/check",
    title: "Check output",
    summary: "Find the mistake behind a run of Guess, or a whole class’s.",
    icon: Icon {
        tint: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0",
        ink: "M7 21a14 14 0 1 0 28 0 14 14 0 1 0-28 0m24 10 11 11M15 21l4 5 8-10",
    },
};

pub const PACK: Listed = Listed {
    address: "#/pack",
    title: "Test pack",
    summary: "Tests and a grader for Guess, also for Gradescope and Moodle.",
    icon: Icon { tint: "M7 15l17 8v20L7 35Z", ink: "M7 15l17-9 17 9v20l-17 8-17-8Zl17 8 17-8M24 23v20" },
};

pub const RANDOM: Listed = Listed {
    address: "#/random",
    title: "Java’s Random",
    summary: "The values that any seed and calls give.",
    icon: Icon {
        tint: "M15 9h18v30H15Z",
        ink: "M12 8C4 8 11 24 4 24c7 0 0 16 8 16M36 8c8 0 1 16 8 16-7 0 0 16-8 16M20 17h8l-6 14",
    },
};
