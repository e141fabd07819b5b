#include "app/catalog/graph.hpp"

#include <algorithm>
#include <bit>

#include "app/catalog/words.hpp"
#include "app/text/text_file.hpp"

namespace menagerie::host {
namespace {

constexpr size_t kLabelColumns = 24;

constexpr const char* kSharedLook =
    R"(  node [shape=box, style="rounded,filled", color="#43284a", fillcolor="#ffffff"];
  edge [color="#715879"];
)";
constexpr const char* kReasonsLook =
    R"(  graph [bgcolor="#fff6e6", pad=0.2, nodesep=0.45, ranksep=0.4];
  node [fontname="Helvetica-Bold", fontsize=14, fontcolor="#43284a", penwidth=1.5, margin="0.2,0.1"];
  edge [fontname="Helvetica", fontsize=11, fontcolor="#43284a", arrowsize=0.8];
)";
constexpr const char* kAnyLook = ", style=\"rounded,dashed,filled\", fillcolor=\"#ece3fa\"];\n";
// The font and sizes are those of the inspector's diagram.
constexpr const char* kNumbersLook = R"(  graph [nodesep=0.14, ranksep=0.2];
  node [fontname="Quicksand Bold", fontsize=13, height=0.44, width=0.6, margin="0.09,0"];
  edge [fontname="Quicksand Bold", fontsize=13, arrowsize=0.7];
)";

// The states that a row does not leave, although it could: neither final nor its own target.
unsigned exceptions_of(const MachineInfo& machine, const fsm::RowInfo& row) {
    const unsigned every_state = (1U << machine.states.size()) - 1;
    return every_state & ~(row.from.bits | machine.table->final_states.bits | 1U << row.to.state);
}

// "Any state but these" is plainer as separate arrows when it comes to only two.
bool leaves_any_state(const MachineInfo& machine, const fsm::RowInfo& row) {
    return row.wildcard && !row.to.stays() &&
           (exceptions_of(machine, row) == 0 || std::popcount(row.from.bits) > 2);
}

// A diagram has no values, so it names the field, unless the word before it does so already:
// "attention {attention} reached {attention_needed}" gives "attention reached attention_needed".
std::string without_values(std::string reason) {
    for (size_t open = 0; (open = reason.find('{')) != std::string::npos;) {
        const size_t close = std::min(reason.find('}', open), reason.size());
        const std::string field = reason.substr(open + 1, close - open - 1);
        const size_t word = open < 2 ? 0 : reason.rfind(' ', open - 2) + 1;
        const size_t letters = open < 2 ? 0 : open - 1 - word;
        if (letters > 2 && field.find(reason.substr(word, letters)) != std::string::npos) {
            reason.erase(open - 1, close - open + 2);
        } else {
            reason.replace(open, close - open + 1, field);
        }
    }
    return reason;
}

// "Runs only while life is Awake", or empty.
std::string nesting_note(MachineRef ref) {
    const Catalog& names = catalog(ref.game);
    const Field field =
        names.facts->in_version(names.fields[ref.machine->field], names.newest_rules);
    return field.owner == kNoMachine ? "" : "Runs only while " + nesting_in_words(ref.game, field);
}

std::string label_of(MachineRef ref, const Arrow& arrow, uint8_t row) {
    const MachineInfo& machine = *ref.machine;
    const fsm::RowInfo info = machine.table->row(row);
    std::string label = without_values(with_constants(ref.game, info.reason));
    if (info.since != 1) label += " (from rules " + std::to_string(info.since) + ')';
    if (arrow.from == kAnyState) {
        const unsigned exceptions = exceptions_of(machine, info);
        const char* joint = " (not from ";
        for (size_t state = 0; state < machine.states.size(); ++state) {
            if ((exceptions >> state & 1U) == 0) continue;
            label += joint + machine.states[state];
            joint = " or ";
        }
        if (exceptions != 0) label += ')';
    }
    return std::to_string(row + 1) + ". " + label;
}

// An arrow's reasons as left-aligned lines, in Graphviz's kind of HTML.
std::string lines_of(MachineRef ref, const Arrow& arrow) {
    constexpr const char* kBreak = "<br align=\"left\"/>";
    std::string lines;
    for (const uint8_t row : arrow.rows) {
        const std::string label = label_of(ref, arrow, row);
        size_t column = 0;
        for (size_t at = 0; at < label.size(); ++at, ++column) {
            const char letter = label[at];
            const size_t next_word = std::min(label.find(' ', at + 1), label.size()) - at;
            if (letter == ' ' && column + next_word > kLabelColumns) {
                lines.append(kBreak).append("  ");
                column = 0;
            }
            const bool is_markup = letter == '<' || letter == '>' || letter == '&';
            lines += is_markup ? "&#" + std::to_string(letter) + ';' : std::string(1, letter);
        }
        lines += kBreak;
    }
    return lines;
}

std::string small_print(const std::string& lines) {
    return R"(<font face="Helvetica" point-size="11">)" + lines + "</font>";
}

std::string node_name(const MachineInfo& machine, uint8_t state) {
    return state == kAnyState ? "any" : machine.states[state];
}

std::string dot_name(const MachineInfo& machine, uint8_t state) {
    std::string name = node_name(machine, state);
    for (const char* keyword : {"node", "edge", "graph", "digraph", "subgraph", "strict"}) {
        if (same_word(name, keyword)) return '"' + name + '"';
    }
    return name;
}

bool is_from_any(const Arrow& arrow) { return arrow.from == kAnyState; }

bool uses_any(const std::vector<Arrow>& arrows) {
    return std::any_of(arrows.begin(), arrows.end(), is_from_any);
}

// Many arrows from one "any state" would cross those between the states. Each then starts from a
// note of its own, which holds its label.
bool needs_notes(const std::vector<Arrow>& arrows) {
    int from_any = 0;
    int between_states = 0;
    for (const Arrow& arrow : arrows) {
        if (arrow.from == kAnyState) {
            ++from_any;
        } else if (arrow.from != arrow.to) {
            ++between_states;
        }
    }
    return from_any > 2 && between_states > 2;
}

std::vector<MachineRef> machines_called(std::string_view name) {
    std::vector<MachineRef> found;
    for (const GameId game : games()) {
        const std::string prefix = catalog(game).name + '.';
        for (const MachineInfo& machine : catalog(game).machines) {
            const auto is = [&](const std::string& known) {
                return same_word(name, known) || same_word(name, prefix + known);
            };
            if (is(machine.name) || (machine.slot == 0 && is(machine.kind))) {
                found.push_back({game, &machine});
            }
        }
    }
    return found;
}

// With `in_words`, the rows that stay in a state are written in its node.
std::string dot_of_state(MachineRef ref, uint8_t state, const std::vector<Arrow>& arrows,
                         bool in_words) {
    const MachineInfo& machine = *ref.machine;
    std::string dot = "  " + dot_name(machine, state) + " [id=s" + std::to_string(state);
    if (state == machine.table->first_state) dot += ", fillcolor=\"#ffe6a3\"";
    if (is_final(machine, state)) dot += ", peripheries=2";
    for (const Arrow& arrow : arrows) {
        if (!in_words || arrow.from != state || arrow.to != state) continue;
        dot += ", label=<" + machine.states[state] + "<br/>" +
               small_print("Stays when:<br align=\"left\"/>" + lines_of(ref, arrow)) + '>';
    }
    return dot + "];\n";
}

std::string dot_of_arrow(MachineRef ref, const std::vector<Arrow>& arrows, size_t index,
                         bool in_words) {
    constexpr int kWidestFan = 4;
    const MachineInfo& machine = *ref.machine;
    const Arrow& arrow = arrows[index];
    if (in_words && arrow.from == arrow.to) return "";
    const std::string id = 'a' + std::to_string(index);
    const std::string lines = in_words ? lines_of(ref, arrow) : row_numbers(arrow);
    const bool has_note = needs_notes(arrows) && is_from_any(arrow);
    std::string dot;
    if (has_note) {
        dot += "  " + id + " [label=<";
        dot +=
            in_words ? small_print("From any state:<br align=\"left\"/>" + lines) : "any: " + lines;
        dot += '>';
        dot += kAnyLook;
        dot += "  { rank=same; " + id + "; " + dot_name(machine, arrow.to) + " }\n";
    }
    dot += "  " + (has_note ? id : dot_name(machine, arrow.from));
    dot += " -> " + dot_name(machine, arrow.to);
    dot += " [id=" + id;
    // Neighbours in the list of states tend to follow each other, so they stand in line.
    if (arrow.to == arrow.from + 1) dot += ", weight=20";
    if (has_note) return dot + "];\n";
    // When many arrows leave "any state", every other one is longer, so their targets form two
    // tiers.
    const auto fan = std::count_if(arrows.begin(), arrows.end(), is_from_any);
    if (is_from_any(arrow) && fan > kWidestFan && arrow.to % 2 == 0) dot += ", minlen=2";
    dot += R"(, label=<<table border="0" cellspacing="0" cellpadding=")";
    dot += (in_words ? "6\"><tr><td>" : "2\"><tr><td>") + lines + "</td></tr></table>>";
    return dot + "];\n";
}

}  // namespace

std::vector<std::string> diagram_names() {
    std::vector<std::string> all;
    for (const GameId game : games()) {
        for (const MachineInfo& machine : catalog(game).machines) {
            if (machine.slot != 0) continue;
            const bool shared = machines_called(machine.kind).size() > 1;
            all.push_back(shared ? catalog(game).name + '.' + machine.kind : machine.kind);
        }
    }
    return all;
}

Result<MachineRef> find_machine(std::string_view name) {
    const std::vector<MachineRef> found = machines_called(name);
    if (found.size() == 1) return found[0];
    if (found.empty()) {
        return Failure{"unknown machine " + in_quotes(name) + suggestion(name, diagram_names())};
    }
    std::string choices;
    for (const MachineRef& ref : found) {
        choices +=
            (choices.empty() ? "" : " or ") + catalog(ref.game).name + '.' + ref.machine->name;
    }
    return Failure{"several games have a machine " + in_quotes(name) + "; say " + choices};
}

std::vector<Arrow> arrows_of(const MachineInfo& machine) {
    std::vector<Arrow> arrows;
    const auto add = [&](uint8_t from, uint8_t to, uint8_t row) {
        for (Arrow& arrow : arrows) {
            if (arrow.from == from && arrow.to == to) return arrow.rows.push_back(row);
        }
        arrows.push_back({from, to, {row}});
    };
    const auto state_count = static_cast<uint8_t>(machine.states.size());
    for (uint8_t index = 0; index < machine.table->row_count; ++index) {
        const fsm::RowInfo row = machine.table->row(index);
        if (leaves_any_state(machine, row)) {
            add(kAnyState, row.to.state, index);
            continue;
        }
        for (uint8_t from = 0; from < state_count; ++from) {
            if (row.from.has(from)) add(from, row.to.stays() ? from : row.to.state, index);
        }
    }
    return arrows;
}

std::string row_numbers(const Arrow& arrow) {
    std::string numbers;
    for (const uint8_t row : arrow.rows) {
        numbers += (numbers.empty() ? "" : ", ") + std::to_string(row + 1);
    }
    return numbers;
}

bool is_final(const MachineInfo& machine, uint8_t state, uint8_t rules) {
    for (uint8_t index = 0; index < machine.table->row_count; ++index) {
        const fsm::RowInfo row = machine.table->row(index);
        if (row.since > 1 && row.since <= rules && row.from.has(state) && !row.to.stays())
            return false;
    }
    return machine.table->final_states.has(state);
}

std::string to_dot(MachineRef ref, Labels labels) {
    const MachineInfo& machine = *ref.machine;
    const bool in_words = labels == Labels::Reasons;
    const std::vector<Arrow> arrows = arrows_of(machine);
    std::string dot = "digraph \"" + machine.kind + "\" {\n" + kSharedLook +
                      (in_words ? kReasonsLook : kNumbersLook);
    if (const std::string note = nesting_note(ref); in_words && !note.empty())
        dot += "  graph [label=\"" + note +
               R"(", labelloc=t, fontname="Helvetica", fontcolor="#43284a"];)"
               "\n";
    const auto state_count = static_cast<uint8_t>(machine.states.size());
    for (uint8_t state = 0; state < state_count; ++state)
        dot += dot_of_state(ref, state, arrows, in_words);
    if (uses_any(arrows) && !needs_notes(arrows))
        dot += std::string("  any [label=\"any state\"") + kAnyLook;
    for (size_t index = 0; index < arrows.size(); ++index)
        dot += dot_of_arrow(ref, arrows, index, in_words);
    return dot + "}\n";
}

std::string to_mermaid(MachineRef ref) {
    const MachineInfo& machine = *ref.machine;
    const std::vector<Arrow> arrows = arrows_of(machine);
    std::string text = "stateDiagram-v2\n";
    if (uses_any(arrows)) text += "  state \"any state\" as any\n";
    const std::string& first = machine.states[machine.table->first_state];
    text += "  [*] --> " + first + '\n';
    if (const std::string note = nesting_note(ref); !note.empty())
        text += "  note right of " + first + ": " + note + '\n';
    for (const Arrow& arrow : arrows) {
        text += "  " + node_name(machine, arrow.from) + " --> " + node_name(machine, arrow.to);
        for (const uint8_t row : arrow.rows) {
            text += (row == arrow.rows.front() ? ": " : "<br>") + label_of(ref, arrow, row);
        }
        text += '\n';
    }
    for (size_t state = 0; state < machine.states.size(); ++state) {
        if (is_final(machine, static_cast<uint8_t>(state))) {
            text += "  " + machine.states[state] + " --> [*]\n";
        }
    }
    return text;
}

}  // namespace menagerie::host
