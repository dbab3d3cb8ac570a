//! Names a run's pieces by their place, so that a run can be followed however it is worded:
//! what stands before a typed number is a prompt, and what follows a guess is its answer.

use super::{
    phrase,
    piece::{Piece, Role, cut},
};

/// How far to look for a piece's partner, past extra text.
const REACH: usize = 6;

/// The run's pieces, with no [`Role::Number`] left.
pub(super) fn pieces_of(text: &str) -> Vec<Piece> {
    let mut pieces = cut(text);
    confine(&mut pieces);
    find_typing(&mut pieces);
    let mut pieces = joined(pieces, |last, next| {
        (next.role == Role::Number && !last.role.is_prompt()).then_some(last.role)
    });
    for piece in pieces.iter_mut().filter(|piece| piece.role == Role::Number) {
        piece.role = Role::Extra;
    }
    let is_typed = has(&pieces, Role::Typed);
    find_prompts(&mut pieces, is_typed);
    find_answers(&mut pieces, is_typed);
    joined(pieces, |last, next| match (last.role, next.role) {
        (_, Role::Typed) => None,
        (Role::Extra, role) | (Role::Hint(_), role @ Role::Hint(_)) => Some(role),
        (role, Role::Extra) if is_typed || !role.is_prompt() => Some(role),
        _ => None,
    })
}

/// The game lies between the seed's prompt and the win. Outside it, familiar words mean nothing.
fn confine(pieces: &mut [Piece]) {
    let echo = pieces.iter().position(|piece| piece.role == Role::SeedEcho);
    let start =
        pieces[..echo.unwrap_or(pieces.len())].iter().position(|piece| piece.role == Role::SeedPrompt);
    let is_win = |piece: &Piece| piece.role == Role::Win;
    let last_hint = pieces.iter().rposition(|piece| matches!(piece.role, Role::Hint(_)));
    let after_hints = last_hint.or(echo).unwrap_or(0);
    let win = (pieces
        .iter()
        .position(|piece| is_win(piece) && phrase::letters(&piece.text).starts_with("gotitin")))
    .or_else(|| Some(after_hints + pieces[after_hints..].iter().position(is_win)?));

    let mut starts_line = true;
    for (index, piece) in pieces.iter_mut().enumerate() {
        let at = Some(index);
        let belongs = match piece.role {
            Role::SeedPrompt => at == start,
            Role::SeedEcho => at == echo,
            Role::Win => at == win,
            Role::Number => at > start || starts_line,
            Role::Hint(_) => at > start && index > 0,
            _ => at > start,
        };
        if !belongs || win.is_some_and(|win| index > win) {
            piece.role = Role::Extra;
        }
        starts_line = piece.ends_line();
    }
}

/// Tells typed numbers from printed ones.
fn find_typing(pieces: &mut [Piece]) {
    let numbers: Vec<usize> = (0..pieces.len()).filter(|&at| pieces[at].role == Role::Number).collect();
    let is_echoed = |at: usize| at > 0 && pieces[at - 1].role == Role::SeedEcho;
    let answers_at_once = pieces.windows(2).any(|pair| pair[0].role.is_prompt() && pair[1].role.is_answer());
    let typed = if answers_at_once {
        // The input was piped, unless all of it is there because it was typed ahead.
        let ahead: Vec<usize> = numbers.into_iter().filter(|&at| !is_echoed(at)).collect();
        let count: usize = ahead.iter().map(|&at| pieces[at].typed_numbers().count()).sum();
        if count > pieces.iter().filter(|piece| piece.role.is_reply()).count() { ahead } else { Vec::new() }
    } else {
        typed_in_turn(pieces, &numbers)
    };
    for at in typed {
        pieces[at].role = Role::Typed;
    }
}

fn typed_in_turn(pieces: &[Piece], numbers: &[usize]) -> Vec<usize> {
    let has_hints = pieces.iter().any(|piece| matches!(piece.role, Role::Hint(_)));
    let has_seed_prompt = has(pieces, Role::SeedPrompt);
    let lead = |at: usize| pieces[..at].iter().rev().take(REACH).find(|piece| !piece.is_blank());
    let lead_letters = |nth: usize| Some(phrase::letters(&lead(*numbers.get(nth)?)?.text));
    let mut typed: Vec<usize> = Vec::new();
    let mut is_sure = false;
    for (nth, &at) in numbers.iter().enumerate() {
        let lead_role = lead(at).map(|lead| lead.role);
        let next = next_role(pieces, at);
        let is_unanswered = typed.len() > 1
            && typed.last().is_some_and(|&last| at - last <= 2 && !pieces[last + 1].role.is_reply());
        let is_typed = if lead_role.is_some_and(Role::is_prompt) {
            is_sure = true;
            true
        } else if lead_role == Some(Role::SeedEcho) || is_unanswered {
            false
        } else if nth == 0 && !has_seed_prompt {
            is_sure |= next == Some(Role::SeedEcho);
            true
        } else {
            let repeats = |other| lead_letters(other) == lead_letters(nth);
            next.is_some_and(Role::is_reply)
                && pieces[at + 1..]
                    .iter()
                    .take(REACH)
                    .take_while(|next| !next.role.is_reply())
                    .all(|next| !next.asks())
                || at + 1 == pieces.len() && typed.len() > 1
                || !has_hints
                    && !has(&pieces[at..pieces.len().min(at + REACH)], Role::GuessPrompt)
                    && (repeats(nth + 1) || repeats(nth.wrapping_sub(1)))
        };
        if is_typed {
            typed.push(at);
        }
    }
    // A single number is more likely the seed, printed back.
    if is_sure || typed.len() > 1 { typed } else { Vec::new() }
}

fn find_prompts(pieces: &mut [Piece], is_typed: bool) {
    let knows_guess_prompt = has(pieces, Role::GuessPrompt);
    let mut is_past_seed = has(pieces, Role::SeedPrompt);
    let first = pieces.iter().position(|piece| piece.role == Role::SeedPrompt).unwrap_or(0);
    let end = pieces.iter().position(|piece| piece.role == Role::Win).unwrap_or(pieces.len());
    let mut has_prompt = false;
    for at in first..end {
        let (piece, next) = (&pieces[at], pieces.get(at + 1));
        let next_role = next.map(|next| next.role);
        let follows_typing = at > 0 && pieces[at - 1].role == Role::Typed;
        let is_prompt = piece.is_unnamed()
            && !has_prompt
            && if is_typed {
                next_role == Some(Role::Typed) && (!piece.ends_line() || piece.asks() || !follows_typing)
            } else {
                let may_ask = piece.asks() && (!knows_guess_prompt || !is_past_seed && !piece.ends_line());
                next_role.is_some_and(Role::is_answer) || may_ask
            };
        // A line that only announces the game is followed by the real prompt.
        let announces = piece.role == Role::GuessPrompt
            && next_role == Some(Role::GuessPrompt)
            && (is_typed || piece.ends_line() && !piece.asks());
        if is_prompt {
            let asks_guess = is_past_seed || next_role.is_some_and(Role::is_reply);
            pieces[at].role = if asks_guess { Role::GuessPrompt } else { Role::SeedPrompt };
        } else if announces {
            pieces[at].role = Role::Extra;
        }
        let piece = &pieces[at];
        is_past_seed |= piece.role != Role::Extra;
        has_prompt = piece.role.is_prompt() || has_prompt && piece.role == Role::Extra && !piece.ends_line();
    }
}

fn find_answers(pieces: &mut [Piece], is_typed: bool) {
    let mut has_echo = has(pieces, Role::SeedEcho);
    let mut inputs = 0;
    let mut is_guessing = false;
    let mut is_waiting = false;
    for at in 0..pieces.len() {
        let piece = &pieces[at];
        if piece.role == Role::Typed || !is_typed && piece.role.is_prompt() {
            inputs += 1;
            is_waiting = true;
        }
        is_guessing |= inputs > 1 || piece.role == Role::GuessPrompt || piece.role.is_reply();
        is_waiting &= !piece.role.is_answer();
        if !is_waiting || !piece.is_unnamed() {
            continue;
        }
        if !is_guessing {
            let letters = phrase::letters(&piece.text);
            if !has_echo
                && (letters.contains("seed")
                    || !letters.is_empty() && phrase::numbers(&piece.text).len() == 1)
            {
                pieces[at].role = Role::SeedEcho;
                has_echo = true;
            }
        } else if !next_role(pieces, at).is_some_and(Role::is_reply) {
            pieces[at].role = if next_role(pieces, at).is_some() { Role::Hint(None) } else { Role::Win };
            is_waiting = false;
        }
    }
}

/// Joins neighbours on one line wherever `role_of_both` gives them a role.
fn joined(pieces: Vec<Piece>, role_of_both: impl Fn(&Piece, &Piece) -> Option<Role>) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::new();
    for piece in pieces {
        if let Some(last) = joined.last_mut()
            && !last.ends_line()
            && let Some(role) = role_of_both(last, &piece)
        {
            last.role = role;
            last.text.push_str(&piece.text);
        } else {
            joined.push(piece);
        }
    }
    joined
}

fn next_role(pieces: &[Piece], at: usize) -> Option<Role> {
    pieces[at + 1..].iter().take(REACH).map(|piece| piece.role).find(|&role| role != Role::Extra)
}

fn has(pieces: &[Piece], role: Role) -> bool {
    pieces.iter().any(|piece| piece.role == role)
}
