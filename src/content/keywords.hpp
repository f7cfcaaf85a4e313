#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ninefold::content {

/// Adds a word, unless it is there already or is only an article or the like.
void add_keyword(std::vector<std::string>& keywords, std::string word);

/// "the miller's half-starved dog" answers to miller, half-starved, half, starved and dog.
void add_words_of(std::string_view name, std::vector<std::string>& keywords);

} // namespace ninefold::content
