//! Remembers how each numbered command was answered, so that a resend gets that answer and has no second effect.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use crate::log::Origin;
use crate::{ClientId, Code, MemberId, Refusal, Sender};

/// Refusals cost their sender nothing, so only the latest are kept in memory, and only a short reason.
const REFUSALS_KEPT: usize = 5000;
const LONGEST_REASON: usize = 500;

#[derive(Default)]
pub(crate) struct Ledger {
    accounts: HashMap<(MemberId, ClientId), Account>,
    members: HashSet<MemberId>,
    logged_refusals: u64,
    /// Oldest first.
    recent_refusals: VecDeque<((MemberId, ClientId), u64)>,
}

#[derive(Default)]
struct Account {
    /// No later number has been answered, so a new command needs no search.
    highest: u64,
    /// The `seq` of each applied command, by number.
    applied: BTreeMap<u64, u64>,
    /// The log keeps only the numbers, so after a reload the reasons are gone.
    logged_refusals: BTreeSet<u64>,
    unlogged_refusals: BTreeSet<u64>,
    reasons: BTreeMap<u64, Refusal>,
}

impl Ledger {
    /// The answer that command `n` had, if it had one.
    pub(crate) fn answer(&self, sender: &Sender, n: u64) -> Option<Result<u64, Refusal>> {
        let account = self.accounts.get(&(sender.member, sender.client.clone())).filter(|it| n <= it.highest)?;
        if let Some(&seq) = account.applied.get(&n) {
            return Some(Ok(seq));
        }
        let without_reason = || Code::Conflict.because(format!("Command {n} was refused earlier."));
        (account.logged_refusals.contains(&n) || account.unlogged_refusals.contains(&n))
            .then(|| Err(account.reasons.get(&n).cloned().unwrap_or_else(without_reason)))
    }

    pub(crate) fn refuse(&mut self, sender: &Sender, n: u64, refusal: &Refusal) {
        let account = self.account(sender.member, &sender.client);
        account.highest = account.highest.max(n);
        account.unlogged_refusals.insert(n);
        if refusal.to_string().len() <= LONGEST_REASON {
            account.reasons.insert(n, refusal.clone());
        }
        self.recent_refusals.push_back(((sender.member, sender.client.clone()), n));
        if self.recent_refusals.len() > REFUSALS_KEPT {
            self.forget_oldest_refusal();
        }
    }

    /// What the entry for command `n` must carry for the ledger to be rebuilt from the log.
    pub(crate) fn origin(&mut self, sender: &Sender, n: u64) -> Origin {
        let refused = std::mem::take(&mut self.account(sender.member, &sender.client).unlogged_refusals);
        Origin { client: sender.client.clone(), n, refused: refused.into_iter().collect() }
    }

    pub(crate) fn apply(&mut self, member: MemberId, origin: &Origin, seq: u64) {
        self.members.insert(member);
        self.logged_refusals += origin.refused.len() as u64;
        let account = self.account(member, &origin.client);
        account.highest = origin.refused.iter().copied().fold(account.highest.max(origin.n), u64::max);
        account.applied.insert(origin.n, seq);
        account.logged_refusals.extend(&origin.refused);
    }

    /// Those who have had a command applied.
    pub(crate) fn members(&self) -> &HashSet<MemberId> {
        &self.members
    }

    pub(crate) fn logged_refusals(&self) -> u64 {
        self.logged_refusals
    }

    fn forget_oldest_refusal(&mut self) {
        let Some((key, n)) = self.recent_refusals.pop_front() else { return };
        let Some(account) = self.accounts.get_mut(&key) else { return };
        account.unlogged_refusals.remove(&n);
        account.reasons.remove(&n);
        if account.applied.is_empty() && account.unlogged_refusals.is_empty() {
            self.accounts.remove(&key);
        }
    }

    fn account(&mut self, member: MemberId, client: &ClientId) -> &mut Account {
        self.accounts.entry((member, client.clone())).or_default()
    }
}
