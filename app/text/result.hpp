// A value, or the reason why there is none. The browser build has no exceptions, so everything in
// app/ that can fail returns one of these. Code decides by a Failure's kind, never by its words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace menagerie::host {

enum class FailureKind : uint8_t {
    Other,
    Newer,       // sound, but from a later release, so it must be left as it is
    Damaged,     // cut short, or its checksum does not match
    Impossible,  // intact, but it holds values that no game can reach
};

struct Failure {
    std::string cause;  // in words fit to show a user
    FailureKind kind = FailureKind::Other;
    size_t line = 0;  // from 1, or 0 if it is about no line

    // The same failure on another line, or on none.
    Failure at(size_t number) const { return {cause, kind, number}; }
    // "line 3: the seed is missing".
    std::string text() const {
        return line == 0 ? cause : "line " + std::to_string(line) + ": " + cause;
    }
};

template <class T>
class [[nodiscard]] Result {
  public:
    Result(T value) : value_(std::move(value)) {}
    Result(Failure failure) : failure_(std::move(failure)) {}

    explicit operator bool() const { return value_.has_value(); }
    // Check it first: without a value, these end the program.
    T& operator*() { return value_.value(); }
    const T& operator*() const { return value_.value(); }
    T* operator->() { return &value_.value(); }
    const T* operator->() const { return &value_.value(); }
    // Return this to pass a failure on, so that its kind and line go with it.
    const Failure& failure() const { return failure_; }
    // The failure's whole text. Empty if there is a value.
    std::string error() const { return failure_.text(); }

  private:
    std::optional<T> value_;
    Failure failure_;
};

}  // namespace menagerie::host
