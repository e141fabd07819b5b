// The part of scores.hpp that needs no front end.
#include <algorithm>

#include "app/scores.hpp"

namespace menagerie::app {
namespace {

size_t place_of(std::string_view key) {
    const auto all = records();
    return std::find_if(all.begin(), all.end(), [&](const Record& one) { return one.key == key; }) -
           all.begin();
}

}  // namespace

BestScores::BestScores(std::initializer_list<int> first) : values(first) {
    values.resize(records().size());
}

int& BestScores::operator[](std::string_view key) { return values.at(place_of(key)); }
int BestScores::operator[](std::string_view key) const { return values.at(place_of(key)); }

BestScores best_of(BestScores one, const BestScores& other) {
    for (size_t place = 0; place < records().size(); ++place) {
        const auto [low, high] = std::minmax({one.values[place], other.values[place]});
        one.values[place] = records()[place].lower_is_better && low != 0 ? low : high;
    }
    return one;
}

}  // namespace menagerie::app
