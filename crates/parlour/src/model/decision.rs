//! What a state machine answers when it does not refuse.

pub enum Decision<Step> {
    /// Things already are as the actor wants them.
    Unchanged,
    Step(Step),
    /// Time acted first. The caller stores this step and asks again, so no late move is played.
    Overdue(Step),
}

impl<Step> Decision<Step> {
    pub fn map<Other>(self, convert: impl FnOnce(Step) -> Other) -> Decision<Other> {
        match self {
            Decision::Unchanged => Decision::Unchanged,
            Decision::Step(step) => Decision::Step(convert(step)),
            Decision::Overdue(step) => Decision::Overdue(convert(step)),
        }
    }
}
