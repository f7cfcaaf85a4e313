#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace ninefold {

/// An optional value that is kept on the heap, for one that is large and mostly absent.
template <class T>
class Boxed {
public:
    using value_type = T;

    Boxed() = default;
    Boxed(std::nullopt_t /*none*/) {}
    Boxed(T value) : held_(std::make_unique<T>(std::move(value))) {}
    Boxed(const Boxed& other) : held_(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) {
        *this = Boxed(other);
        return *this;
    }
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    T& emplace(T value = {}) { return *(*this = std::move(value)); }
    void reset() { held_.reset(); }

    [[nodiscard]] bool has_value() const { return held_ != nullptr; }
    explicit operator bool() const { return has_value(); }
    T& operator*() & { return *held_; }
    T&& operator*() && { return std::move(*held_); }
    const T& operator*() const& { return *held_; }
    T* operator->() { return held_.get(); }
    const T* operator->() const { return held_.get(); }

private:
    std::unique_ptr<T> held_;
};

/// A `Boxed` or a `std::optional`.
template <class T>
concept Optional = requires(T value) { value.has_value(); };

} // namespace ninefold
