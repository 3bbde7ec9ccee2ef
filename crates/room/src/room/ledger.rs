//! Remembers how each numbered command was answered, so that a resend gets that answer and has no
//! second effect.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use crate::base::{Chunked, ClientId, MemberId, Sender};
use crate::log::Origin;
use crate::message;
use crate::message::{Code, Refusal};

/// Refusals cost their sender nothing, so only the latest are kept in memory, and only a short
/// reason.
const REFUSALS_KEPT: usize = 5000;
const LONGEST_REASON: usize = 500;

#[derive(Clone, Default)]
pub(super) struct Ledger {
    accounts: HashMap<(MemberId, ClientId), Account>,
    members: HashSet<MemberId>,
    logged_refusals: u64,
    /// Oldest first.
    recent_refusals: VecDeque<((MemberId, ClientId), u64)>,
}

#[derive(Clone, Default)]
struct Account {
    /// No later number has been answered, so a new command needs no search.
    highest: u64,
    /// The number and the `seq` of each applied command, while the numbers rise.
    applied: Chunked<(u64, u64)>,
    /// The `seq` of those that came after a higher number.
    applied_late: BTreeMap<u64, u64>,
    /// The log keeps only the numbers, so after a reload the reasons are gone.
    logged_refusals: BTreeSet<u64>,
    unlogged_refusals: BTreeSet<u64>,
    reasons: BTreeMap<u64, Refusal>,
}

impl Ledger {
    /// The answer that command `n` had, if it had one.
    pub(super) fn answer(&self, sender: &Sender, n: u64) -> Option<Result<u64, Refusal>> {
        let account = self.accounts.get(&(sender.member, sender.client.clone()))?;
        if n > account.highest {
            return None;
        }
        if let Some(&(_, seq)) = account.applied.find_sorted(&n, |&(n, _)| n) {
            return Some(Ok(seq));
        }
        if let Some(&seq) = account.applied_late.get(&n) {
            return Some(Ok(seq));
        }
        if !account.logged_refusals.contains(&n) && !account.unlogged_refusals.contains(&n) {
            return None;
        }
        Some(Err(match account.reasons.get(&n) {
            Some(refusal) => refusal.clone(),
            // As text, since a command's number may be too large for a message's.
            None => Code::Conflict.because(message!("refused-earlier", n = n.to_string())),
        }))
    }

    pub(super) fn refuse(&mut self, sender: &Sender, n: u64, refusal: &Refusal) {
        let account = self.account(sender.member, &sender.client);
        account.highest = account.highest.max(n);
        account.unlogged_refusals.insert(n);
        if refusal.to_string().len() <= LONGEST_REASON {
            account.reasons.insert(n, refusal.clone());
        }
        self.recent_refusals
            .push_back(((sender.member, sender.client.clone()), n));
        if self.recent_refusals.len() > REFUSALS_KEPT {
            self.forget_oldest_refusal();
        }
    }

    /// What the entry for command `n` must carry for the ledger to be rebuilt from the log.
    pub(super) fn origin(&mut self, sender: &Sender, n: u64) -> Origin {
        let refused = std::mem::take(
            &mut self
                .account(sender.member, &sender.client)
                .unlogged_refusals,
        );
        Origin {
            client: sender.client.clone(),
            n,
            refused: refused.into_iter().collect(),
        }
    }

    pub(super) fn apply(&mut self, member: MemberId, origin: &Origin, seq: u64) {
        self.members.insert(member);
        self.logged_refusals += origin.refused.len() as u64;
        let account = self.account(member, &origin.client);
        let highest_refused = origin.refused.iter().copied().max().unwrap_or(0);
        account.highest = account.highest.max(origin.n).max(highest_refused);
        if account.applied.last().is_none_or(|&(n, _)| n < origin.n) {
            account.applied.push((origin.n, seq));
        } else {
            account.applied_late.insert(origin.n, seq);
        }
        account.logged_refusals.extend(&origin.refused);
    }

    /// Those who have had a command applied.
    pub(super) fn members(&self) -> &HashSet<MemberId> {
        &self.members
    }

    pub(super) fn logged_refusals(&self) -> u64 {
        self.logged_refusals
    }

    fn forget_oldest_refusal(&mut self) {
        let Some((key, n)) = self.recent_refusals.pop_front() else {
            return;
        };
        let Some(account) = self.accounts.get_mut(&key) else {
            return;
        };
        account.unlogged_refusals.remove(&n);
        account.reasons.remove(&n);
        if account.applied.last().is_none() && account.unlogged_refusals.is_empty() {
            self.accounts.remove(&key);
        }
    }

    fn account(&mut self, member: MemberId, client: &ClientId) -> &mut Account {
        self.accounts.entry((member, client.clone())).or_default()
    }
}
