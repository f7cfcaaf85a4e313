#pragma once

#include "ninefold/core/fields.hpp"
#include "ninefold/core/handle.hpp"

#include <cassert>
#include <memory>
#include <vector>

namespace ninefold {

/// Owns live things. Each keeps its address until it is removed, and knows its own `handle`.
template <class T>
class Pool {
public:
    T& add() {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        Slot& slot = slots_[index];
        slot.thing = std::make_unique<T>();
        slot.thing->handle = {index, ++slot.generation};
        return *slot.thing;
    }

    void remove(Handle<T> handle) {
        if (find(handle)) {
            slots_[handle.index].thing.reset();
            free_.push_back(handle.index);
        }
    }

    /// Null for a stale or empty handle.
    T* find(Handle<T> handle) { return address_of(handle); }
    [[nodiscard]] const T* find(Handle<T> handle) const { return address_of(handle); }

    /// For a handle that is known to be good, such as one in a room's list.
    T& operator[](Handle<T> handle) { return known(handle); }
    [[nodiscard]] const T& operator[](Handle<T> handle) const { return known(handle); }

    [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }

    /// A copy, so the caller may add and remove while going through it.
    [[nodiscard]] std::vector<Handle<T>> handles() const {
        std::vector<Handle<T>> all;
        for (const Slot& slot : slots_) {
            if (slot.thing) {
                all.push_back(slot.thing->handle);
            }
        }
        return all;
    }

    NINEFOLD_FIELDS(slots_, free_)

private:
    [[nodiscard]] T* address_of(Handle<T> handle) const {
        // No slot has an empty handle's generation.
        const bool current =
            handle.index < slots_.size() && slots_[handle.index].generation == handle.generation;
        return current ? slots_[handle.index].thing.get() : nullptr;
    }

    [[nodiscard]] T& known(Handle<T> handle) const {
        assert(address_of(handle));
        return *slots_[handle.index].thing;
    }

    struct Slot {
        std::unique_ptr<T> thing;
        std::uint32_t generation = 0;

        NINEFOLD_FIELDS(thing, generation)
    };

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

} // namespace ninefold
