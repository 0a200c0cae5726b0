//! The moves between views, and links, with no screen.

use std::time::Duration;

use countdown_explorer::app::Command::{Act, Bring, NewGame, Show, Start};
use countdown_explorer::app::ViewName::{Explore, Landscape, Play, Race, Sheet, Solve};
use countdown_explorer::app::{App, Link, Update, ViewName};
use countdown_explorer::explore::{Action, State};
use countdown_explorer::game::{Rules, Seed};
use countdown_explorer::play::{self, Change};
use countdown_explorer::search::{Goal, Mix, Pace};
use countdown_explorer::verifier::solve;
use proptest::prelude::*;
use proptest::sample::Index;

const ROUND: &str = "tiles=2,4,5,8,9,100&target=710&seed=4471";

fn link(address: &str) -> Link {
    address.parse().unwrap()
}

fn opened(address: &str) -> App {
    let mut app = App::new(Seed(1));
    app.open(&link(address)).unwrap();
    app
}

fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.act(app.command_for(key).unwrap()).unwrap();
    }
}

/// Lets time pass, and does all the work that falls due.
fn wait(app: &mut App, seconds: u64) -> Update {
    app.run_frame(Duration::from_secs(seconds), Duration::MAX, &|| Duration::ZERO).unwrap()
}

/// Deals a round, and hands in the best answer that there is.
fn win_a_round(app: &mut App) {
    app.play(play::Action::Deal).unwrap();
    let round = app.game().unwrap().contest().unwrap().round();
    let best = solve(&round, &Rules::default()).unwrap().simplest().to_string();
    app.play(play::Action::HandIn(best)).unwrap();
    wait(app, 0);
}

fn points(app: &App) -> u32 {
    app.game().unwrap().score().player
}

#[test]
fn the_bell_is_as_it_was_last_set_in_any_view() {
    let mut app = opened(&format!("#explore?{ROUND}"));
    press(&mut app, "vmvf");
    let news = wait(&mut app, 0).news;
    assert_eq!((news.flashes, news.rings), (true, false));

    press(&mut app, "g");
    app.play(play::Action::Deal).unwrap();
    let update = wait(&mut app, 31);
    assert_eq!((update.change, update.news.rings), (Some(Change::TimeUp), false));
}

#[test]
fn a_link_to_another_round_keeps_the_bell_the_pace_and_the_sample_rate() {
    let mut app = opened(&format!("#explore?{ROUND}"));
    press(&mut app, "mb+");
    app.open(&link("#explore?tiles=3,5,6,7,7,10&target=759")).unwrap();
    assert!(app.link().to_string().ends_with("target=759&seed=4472&pace=beeb&sample=2&mute"));
}

#[test]
fn the_game_hands_the_explorer_its_opponents_own_search() {
    let mut app = opened("#play?strategy=breed&lengths=0,0,1&seed=7");
    app.play(play::Action::Deal).unwrap();
    app.play(play::Action::Explore).unwrap();
    let (exploration, game) = (app.exploration().unwrap(), app.game().unwrap());
    assert_eq!((app.view(), exploration.round()), (Some(Explore), game.contest().unwrap().round()));
    assert!(app.link().to_string().ends_with("&seed=7&strategy=breed&lengths=0,0,1"));
}

#[test]
fn back_and_forward_never_cost_a_score() {
    let mut app = opened("#play?seed=1");
    let mut history = vec![app.link()];
    for _ in 0..3 {
        win_a_round(&mut app);
        history.push(app.link());
    }
    assert_eq!((points(&app), app.steps()), (30, 0));
    app.act(Show(Explore)).unwrap();
    history.push(app.link());
    for link in history.iter().rev().chain(&history) {
        app.revisit(link).unwrap();
        assert_eq!((app.view(), points(&app)), (Some(link.view), 30));
    }
    app.act(NewGame).unwrap();
    assert_eq!((app.view(), points(&app)), (Some(Play), 0));
}

#[test]
fn the_round_of_the_day_keeps_the_score_and_the_terms_and_does_not_lead_to_tomorrows() {
    let mut app = opened("#play?seconds=0&opponent=none&seed=1");
    win_a_round(&mut app);
    app.open(&link("#play?today")).unwrap();
    app.play(play::Action::DealDay(Seed(20270104))).unwrap();
    assert_eq!(app.link().to_string(), "#play?seconds=0&opponent=none&today");
    app.play(play::Action::GiveUp).unwrap();
    app.play(play::Action::Deal).unwrap();
    assert_eq!((points(&app), app.game().unwrap().seed()), (10, Seed(2)));
}

#[test]
fn after_the_rules_change_the_score_stays_and_both_links_deal_what_was_played() {
    let mut app = opened("#play?seed=20270104&rounds=1");
    let round = |app: &App| app.game().unwrap().contest().unwrap().round();
    win_a_round(&mut app);
    let mut rounds = vec![round(&app)];
    app.play(play::Action::NextRound).unwrap();
    app.set_rules(&app.link().with("large", 2)).unwrap();
    let mut friend = opened(&app.link().to_string());
    for app in [&mut app, &mut friend] {
        win_a_round(app);
    }
    assert_eq!((round(&friend), app.game().unwrap().score().rounds), (round(&app), 2));

    rounds.push(round(&app));
    let mut friend =
        opened(&Link::inviting(&app.game().unwrap().invitation().unwrap()).to_string());
    for played in rounds {
        win_a_round(&mut friend);
        assert_eq!(round(&friend), played);
    }
}

#[test]
fn a_race_and_its_wins_are_there_after_a_visit_to_the_solver() {
    let mut app = opened(&format!("#race?{ROUND}&pace=max"));
    let wins =
        |app: &App| app.race().unwrap().lanes().iter().map(|it| app.race().unwrap().wins(it)).sum();
    for key in ["", "c", "c"] {
        press(&mut app, key);
        wait(&mut app, 0);
    }
    for command in [Show(Solve), Show(Race), Bring(Explore), Bring(Race)] {
        app.act(command).unwrap();
    }
    assert_eq!((wins(&app), app.race().unwrap().state()), (3_u64, State::Stopped));
}

#[test]
fn endless_deals_after_a_rest_and_only_the_users_own_rounds_are_steps_for_back() {
    let mut app = opened(&format!("#explore?{ROUND}&pace=max"));
    press(&mut app, "l");
    wait(&mut app, 0);
    wait(&mut app, 5);
    assert_eq!(app.status().unwrap().figures[1], "next round in 3 s");
    press(&mut app, "r");
    assert_eq!((wait(&mut app, 60), app.until_due()), (Update::default(), None));
    press(&mut app, "r");
    assert!(wait(&mut app, 8).news.has_restarted);
    assert_eq!((app.exploration().unwrap().seed(), app.steps()), (Seed(4472), 0));
    press(&mut app, "n");
    assert_eq!((app.exploration().unwrap().seed(), app.steps()), (Seed(4473), 1));
}

#[test]
fn the_solver_follows_the_watched_round_until_the_user_changes_it() {
    let mut app = opened(&format!("#explore?{ROUND}"));
    let solver = |app: &mut App, command| app.act(command).map(|_| app.link().to_string()).unwrap();
    assert_eq!(solver(&mut app, Show(Solve)), "#solve?tiles=2,4,5,8,9,100&target=710");
    app.keep(link("#solve?tiles=3,3,8,8&target=24&use-all&fractions"));
    app.act(Show(Explore)).unwrap();
    assert!(solver(&mut app, Show(Solve)).ends_with("fractions"));
    assert_eq!(solver(&mut app, Bring(Solve)), "#solve?tiles=2,4,5,8,9,100&target=710");
}

#[test]
fn a_target_alone_is_dealt_its_tiles() {
    let round = opened("#explore?target=710&seed=1").exploration().unwrap().round();
    let dealt = opened("#explore?seed=1").exploration().unwrap().round();
    assert_eq!((round.tiles, round.target.get()), (dealt.tiles, 710));
}

#[test]
fn a_limit_on_attempts_and_the_best_mix_last_for_one_round() {
    let mut app = opened(&format!("#explore?{ROUND}&attempts=100"));
    app.act(Act(Action::BestMix)).unwrap();
    assert!(app.link().text("lengths").is_some() && app.link().text("attempts").is_some());
    press(&mut app, "n");
    let exploration = app.exploration().unwrap();
    assert_eq!((exploration.mix(), exploration.goal()), (Mix::USUAL, Goal::FIRST_HIT));
}

#[test]
fn a_tuned_strategy_joins_the_race() {
    let mut app = opened(&format!("#explore?{ROUND}&strategy=climb:patience=never"));
    press(&mut app, "v");
    assert_eq!(app.race().unwrap().lanes()[5].strategy().name(), "climb:patience=never");
}

#[test]
fn a_tuned_strategy_is_still_there_after_another_and_a_new_round() {
    let mut app = opened(&format!("#explore?{ROUND}&strategy=climb:patience=never"));
    press(&mut app, "sn");
    let exploration = app.exploration().unwrap();
    assert_eq!(exploration.search().spec().name(), "anneal");
    assert_eq!(exploration.strategy_after(-1).name(), "climb:patience=never");
}

#[test]
fn a_link_opens_as_it_was_written_and_prints_as_the_same_command() {
    for (address, command) in [
        (
            "#explore?tiles=2,4,5,8,9,100&target=710&seed=1&strategy=anneal:stage=10&lengths=0,0,1\
             &hits=all&endless&pace=max&sample=5&mute&large=2",
            "countdown 2 4 5 8 9 100 -t 710 --seed 1 --strategy anneal:stage=10 --lengths 0,0,1 \
             --hits all --endless --pace max --sample 5 --mute --large 2",
        ),
        (
            "#race?tiles=2,4,5,8,9,100&target=710&seed=1&strategies=blind,climb&attempts=9&trials=3",
            "countdown race 2 4 5 8 9 100 -t 710 --seed 1 --strategies blind,climb --attempts 9 --trials 3",
        ),
        (
            "#landscape?tiles=2,4,5,8,9,100&target=710&seed=1&trials=50",
            "countdown landscape 2 4 5 8 9 100 -t 710 --seed 1 --trials 50",
        ),
        (
            "#play?rounds=2/2,3,4=24&seconds=0&tiles=4&large=0-1&from=10&to=50&require=2,3\
             &without=minus,divide&seed=1",
            "countdown play --rounds 2/2,3,4=24 --seconds 0 --tiles 4 --large 0-1 --from 10 --to 50 \
             --require 2 --require 3 --without minus,divide --seed 1",
        ),
    ] {
        let link = opened(address).link();
        assert_eq!((&*link.to_string(), &*link.command()), (address, command));
    }
}

#[test]
fn a_link_that_cannot_be_used_names_the_cause_and_changes_nothing() {
    let mut app = opened(&format!("#explore?{ROUND}"));
    let before = app.link();
    for (address, setting, cause) in [
        ("#frob", None, "the views are explore"),
        ("#explore?program=ls", Some("program"), "explore takes only"),
        ("#explore?seed=1&seed=2", Some("seed"), "given twice"),
        ("#explore?mute&sample=1.5", Some("sample"), "whole number"),
        ("#explore?endless=no", Some("endless"), "takes no value"),
        ("#explore?tiles=1,2,3&mute", None, "six tiles"),
        ("#race?strategies=climb:stage=1", Some("strategies"), "patience (1 to"),
        ("#play?target=24&from=10", Some("target"), "not both"),
    ] {
        let problem = address.parse().and_then(|link| app.open(&link)).unwrap_err();
        assert_eq!((problem.setting.as_deref(), app.link()), (setting, before.clone()));
        assert!(problem.cause.contains(cause), "{address}: {}", problem.cause);
    }
}

/// All that a view holds which its user would miss.
fn held(app: &App, view: ViewName) -> Option<String> {
    Some(match view {
        Explore => {
            let it = app.exploration()?;
            let (state, attempts) = (it.state(), it.search().totals().attempts);
            format!("{} {state:?} {attempts} {:?}", Link::to_replay(it), it.hits())
        }
        Race => {
            let it = app.race()?;
            let wins = Vec::from_iter(it.lanes().iter().map(|lane| it.wins(lane)));
            format!("{} {:?} {} {wins:?}", Link::to_race(it), it.state(), it.attempts())
        }
        Landscape => app.climbs().map(|it| format!("{} {}", it.round(), it.landscape().done()))?,
        Play => {
            let it = app.game()?;
            format!("{} {:?} {:?}", it.score(), it.contest().map(|it| it.time_left()), it.settings)
        }
        Solve | Sheet => return None,
    })
}

proptest! {
    #![proptest_config(crate::seeded(16))]

    /// The user's choices are kept here too, so that the app's own record of them is tested.
    #[test]
    fn no_walk_between_views_loses_a_score_a_setting_or_a_paused_search(
        walk in prop::collection::vec((0..9, any::<Index>()), 50),
    ) {
        let mut app = opened(&format!("#explore?{ROUND}"));
        let (mut choices, mut history) = (app.setup().clone(), Vec::new());
        for (kind, pick) in walk {
            let (open, view) = (app.view().unwrap(), *pick.get(&ViewName::ALL));
            let before = ViewName::ALL.map(|view| held(&app, view));
            let watched_round = |app: &App, view| match view {
                Explore => app.exploration().map(|it| (it.round(), it.mix())),
                Race => app.race().map(|it| (it.round(), it.mix())),
                _ => app.climbs().map(|it| (it.round(), it.mix())),
            };
            // The one view that this move is allowed to change.
            let changed = match kind {
                0 | 1 => app.act(Show(view)).map(|_| None).unwrap(),
                2 => {
                    let source = watched_round(&app, app.last_watched().unwrap());
                    let is_other = view != Play && watched_round(&app, view) != source;
                    app.act(Bring(view)).unwrap();
                    is_other.then_some(view)
                }
                3 if !history.is_empty() => {
                    let link: &Link = pick.get(&history);
                    let round = link.round(Seed(0)).ok().filter(|_| link.view != Play);
                    let is_other = round.is_some() && watched_round(&app, link.view).map(|it| it.0) != round;
                    app.revisit(link).unwrap();
                    is_other.then_some(link.view)
                }
                4 => app.act(Start(open, None)).ok().map(|_| open),
                5 | 6 => {
                    let (pace, rate) = (*pick.get(&[Pace::BEEB, Pace::Ramp]), Some(pick.index(9) as u64));
                    let mix = Mix { lengths: pick.get(&["1,0,1", "0,1,1"]).parse().unwrap(), ..Mix::USUAL };
                    let strategy = pick.get(&["climb", "breed", "blind"]).parse().unwrap();
                    let actions = [
                        Action::SetMuted(!choices.is_muted), Action::SetPace(pace), Action::SetSample(rate),
                        Action::SetMix(mix), Action::SetStrategy(strategy), Action::Pause, Action::Resume,
                    ];
                    let action = actions[pick.index(1_000) % actions.len()].clone();
                    match app.act(Act(action.clone())).map(|_| action) {
                        Ok(Action::SetMuted(is_muted)) => choices.is_muted = is_muted,
                        Ok(Action::SetPace(pace)) => choices.pace = pace,
                        Ok(Action::SetSample(rate)) => choices.sample = rate,
                        Ok(Action::SetMix(mix)) => choices.mix = mix,
                        Ok(Action::SetStrategy(strategy)) => choices.strategy = strategy,
                        _ => {}
                    }
                    Some(open).filter(|&open| open != Play)
                }
                _ => {
                    if open == Play { win_a_round(&mut app) } else { wait(&mut app, 2); }
                    Some(open)
                }
            };
            for (view, before) in ViewName::ALL.into_iter().zip(before) {
                if before.is_some() && changed != Some(view) {
                    prop_assert_eq!(held(&app, view), before, "{:?} after move {}", view, kind);
                }
            }
            prop_assert_eq!(app.setup(), &choices);
            prop_assert!(app.watched().is_none_or(|watched| watched.setup() == &choices));
            history.push(app.link());
        }
    }
}

#[test]
fn each_setting_in_force_is_named_and_can_be_cleared_alone() {
    let settings = "strategy=climb&lengths=0,1,9&pace=max&attempts=100&large=3&endless&mute";
    let all = ["climb", "another mix", "pace max", "100 attempts", "3 large", "endless", "muted"];
    let names = |app: &App| Vec::from_iter(app.link().in_force().into_iter().map(|it| it.0));
    for (index, name) in all.into_iter().enumerate() {
        let mut app = opened(&format!("#explore?{ROUND}&{settings}"));
        wait(&mut app, 1);
        assert_eq!(names(&app), all);
        app.amend(&app.link().in_force()[index].1).unwrap();
        assert_eq!(names(&app), Vec::from_iter(all.into_iter().filter(|&it| it != name)));
        let has_restarted = app.exploration().unwrap().search().totals().attempts == 0;
        assert_eq!(has_restarted, ["climb", "another mix", "100 attempts"].contains(&name));
    }
}

#[test]
fn a_round_that_is_brought_to_the_game_costs_no_score() {
    let mut app = opened("#play?seed=1&opponent=none");
    win_a_round(&mut app);
    app.act(Show(Solve)).unwrap();
    let (entry, rules) = ("3 3 8 8 = 24".parse().unwrap(), link("#solve?fractions").rules());
    assert_eq!(app.play_round(entry, rules.unwrap()), Ok(Change::Started));
    assert_eq!((app.view(), points(&app)), (Some(Play), 10));
    assert!(app.play_round(entry, Rules::default()).is_err());
}
