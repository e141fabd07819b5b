#include "native/cli/finding.hpp"

#include "app/recording/expectations.hpp"
#include "native/compare/shrink.hpp"

namespace menagerie::native {
namespace {

// How much shrinking may play, in steps. That takes the simulated chip some seconds, and a real one
// a minute or two.
constexpr double kWorkOfShrinking = 4'000'000;
constexpr double kWorkOfShrinkingOnAPort = 300'000;

size_t timed_lines(const host::Recording& recording) {
    return recording.lines.size() + recording.expectations.size() + 1;
}

// Adds an expectation of the trusted side's value, so that the file fails on the faulty side, and
// the inspector stops there.
void expect_trusted_value(Shrunk& small, const Culprit& culprit) {
    const host::Catalog& names = host::catalog(small.recording.game());
    const std::optional<AnyWorld> world = world_from(small.difference.trusted_side().world);
    if (!world || names.machines.empty()) return;
    const uint8_t field = culprit.field.value_or(names.machines[culprit.machine.value_or(0)].field);
    host::expect_at_end(small.recording, field, read_field(*world, field));
}

}  // namespace

Finding investigate(const CompareOptions& options, const Comparison& comparison,
                    const std::string& name, const host::Recording& recording,
                    const Difference& difference) {
    std::optional<Shrunk> shrunk;
    if (!options.no_shrink) {
        shrunk = shrink(comparison, recording, difference,
                        options.chip.port.empty() ? kWorkOfShrinking : kWorkOfShrinkingOnAPort);
    }
    Shrunk small = shrunk.value_or(Shrunk{cut_at(recording, difference), difference});
    const Culprit in_small = find_culprit(small.recording, small.difference);
    Finding finding{
        difference, details_of(recording, difference),
        difference.vanished_up_close ? in_small : find_culprit(recording, difference, in_small)};
    if (!options.no_shrink && !shrunk) {
        finding.notes.emplace_back(
            "it did not show again, so a target keeps something outside its world, or is unsteady");
    } else if (difference.vanished_up_close) {
        finding.notes.emplace_back("it shows only when the ticks before it are skipped");
    }
    for (const Culprit& other : other_suspects(small.recording, small.difference, finding.culprit))
        finding.notes.push_back("or, in the same tick, " + culprit_text(recording.game(), other));
    expect_trusted_value(small, in_small);

    finding.text = "# From " + name + ". Here " + headline_of(small.difference) + ":\n# " +
                   culprit_text(recording.game(), in_small) + '\n';
    for (const Detail& detail : details_of(small.recording, small.difference))
        finding.text += "# " + detail_text(detail) + '\n';
    finding.text += host::to_text(small.recording);
    finding.is_shrunk = shrunk.has_value();
    finding.timed_lines_before = timed_lines(recording);
    finding.timed_lines = timed_lines(small.recording);
    return finding;
}

}  // namespace menagerie::native
