// A value, or the reason why there is none, in words fit to show a user. The browser build has no
// exceptions, so everything in app/ that can fail returns one of these.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace menagerie::host {

struct Failure {
    std::string message;
};

template <class T>
class [[nodiscard]] Result {
  public:
    Result(T value) : value_(std::move(value)) {}
    Result(Failure failure) : error_(std::move(failure.message)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const std::string& error() const { return error_; }

  private:
    std::optional<T> value_;
    std::string error_;
};

}  // namespace menagerie::host
