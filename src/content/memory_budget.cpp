#include "ninefold/content/memory_budget.hpp"

#include <fmt/format.h>

namespace ninefold::content {

TooLarge::TooLarge(Place where)
    : std::runtime_error(fmt::format(
          "reading stopped here, as the data needs more memory than {} MiB plus {} times the size "
          "of its files; look for a huge list, or a large entry that \"extends\" or \"grades\" "
          "copies many times",
          MemoryBudget::base_mebibytes, MemoryBudget::bytes_per_file_byte)),
      place(where) {}

void MemoryBudget::require(Place place, std::size_t bytes) const {
    if (bytes > allowed_ - spent_) {
        throw TooLarge(place);
    }
}

void MemoryBudget::spend(Place place, std::size_t bytes) {
    require(place, bytes);
    spent_ += bytes;
}

} // namespace ninefold::content
