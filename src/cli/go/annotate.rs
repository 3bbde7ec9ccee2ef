//! A review of Go, written into its record.

use boardroom_games::go;
use boardroom_games::record::Record;
use boardroom_room::ReviewedMove;

/// Each move gets a comment, its score as `V` and its win rate as Sabaki's `SBKV`. A mistake gets
/// `BM` too, and the better line beside it.
pub(super) fn add_review(record: &mut Record, review: &[ReviewedMove]) {
    let size = record.size();
    for reviewed in review {
        let sentence = reviewed.describe(|point| go::point_name(size, point));
        let notes = record.properties_mut(reviewed.node);
        notes.add_verdict(
            &sentence.to_string(),
            reviewed.for_black,
            reviewed.is_mistake,
        );
        // Only a bad name for a property is refused.
        let _ = notes.set_text("SBKV", &format!("{:.1}", reviewed.black_wins * 100.0));
        record.add_line_beside(reviewed.node, &reviewed.better_line);
    }
}
