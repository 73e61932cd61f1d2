//! The weights of the ranking, in log-odds. They were fitted to `tests/queries/tuning.tsv` by softmax regression.

use crate::evidence::{SIGNAL_COUNT, Signal};

pub const SIGNALS: [(Signal, f32); SIGNAL_COUNT] = [
    (Signal::Bm25, 4.4),
    (Signal::Family, 3.3),
    (Signal::UnaskedVariant, -1.2),
    (Signal::Found, 1.8),
    (Signal::FoundWeight, 0.6),
    (Signal::InSummary, 0.4),
    (Signal::SameForm, 2.1),
    (Signal::SameFormInPhrase, 3.1),
    (Signal::SameHeadForm, 1.1),
    (Signal::NameUnasked, -0.4),
    (Signal::NameUnexplained, -0.1),
    (Signal::NameAsked, 1.0),
    (Signal::DomainAsked, 1.5),
    (Signal::SummaryAsked, 0.6),
    (Signal::WholeId, 0.5),
    (Signal::BestPhrase, 2.4),
    (Signal::SecondPhrase, 1.4),
    (Signal::ContainedPhrase, 1.5),
    (Signal::Pairs, 1.1),
    (Signal::HeadOfId, 0.1),
    (Signal::HeadOfAny, 0.5),
    (Signal::VerbOfPhrase, 3.4),
    (Signal::OnKnownThing, 0.2),
    (Signal::MakesKnownThing, -2.3),
    (Signal::SubjectMissed, -1.9),
];

/// By the manifest's `rank`.
pub const RANKS: [f32; 4] = [-1.8, 0.1, 1.3, 1.6];

/// A row for the request's verb; columns for the action's: list, get, create, update, delete, act.
pub const VERBS: [[f32; 6]; 11] = [
    [2.3, 0.2, -2.0, -2.0, -2.0, -2.0], // list
    [2.2, 0.9, -2.0, -2.0, -2.0, -2.0], // get or ask, plural
    [0.5, 1.9, -1.8, -2.0, -2.0, -1.6], // get, singular
    [2.3, 1.5, -2.3, -2.5, -2.1, -1.6], // ask, singular
    [-1.7, -2.1, 1.5, 0.6, -2.0, 0.2],  // create
    [-2.0, -2.3, 0.3, 1.8, -1.5, 0.7],  // update
    [-2.0, -2.0, -1.5, -0.1, 2.0, 0.7], // delete
    [-2.2, -1.0, 1.0, 0.6, 0.0, 1.1],   // act
    [2.1, 0.3, -0.4, -1.1, -1.1, -0.8], // no verb, plural
    [0.8, 0.8, 0.3, -1.0, -0.9, 0.7],   // no verb, singular
    [0.0, 2.5, -0.8, -1.0, -1.5, -1.2], // a read or no verb, one numbered thing
];

/// A row for each scope that the request mentions; columns for the action's scope, in the same order.
pub const SCOPES: [[f32; 6]; 6] = [
    [0.8, -1.1, 0.2, 0.0, -0.1, -0.1], // project
    [-1.0, 1.2, -0.3, 0.0, 0.0, 0.2],  // group
    [-1.1, -0.5, 1.5, 0.0, 0.2, -0.2], // instance
    [0.0, -0.4, 0.5, 1.4, -0.5, -0.5], // mine
    [0.3, -0.1, 0.0, -0.5, 0.8, -0.2], // user
    [0.6, -1.8, 0.4, -0.3, -0.3, 0.8], // unstated
];
