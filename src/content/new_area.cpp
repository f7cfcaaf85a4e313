#include "ninefold/content/new_area.hpp"

#include "excerpt.hpp"
#include "ids.hpp"

#include "ninefold/content/names.hpp"
#include "ninefold/content/schema.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace ninefold::content {
namespace {

constexpr std::string_view area_pattern = R"json({{
  "$schema": "../{schema}",

  // Ids in this file are local: other files call the first room "{id}:entrance".
  "area": {{"id": "{id}", "name": "{title}", "levels": [1, 3], "respawn_seconds": 120}},

  "rooms": [
    {{
      "id": "entrance",
      "name": "The Entrance",
      "description": "Worn steps end at an arch. Something scratches in the dark to the north.",
      // To let players in, give a room of another area an exit to "{id}:entrance",
      // and point "up" at that room instead.
      "exits": {{"north": "passage", "up": {{"to": "{start}", "one_way": true}}}}
    }},
    {{
      "id": "passage",
      "name": "A Narrow Passage",
      "description": "Claw marks run along both walls, at the height of your knee.",
      "details": [{{"keywords": ["marks"], "description": "The deepest ones lead north."}}],
      "triggers": [
        {{"on": ["command"], "verbs": ["knock"], "message": "Something to the north knocks back."}}
      ],
      "exits": {{"south": "entrance", "north": "den"}},
      "npcs": ["weasel", "weasel"]
    }},
    {{
      "id": "den",
      "name": "The Den",
      "description": "Straw and stolen trinkets are heaped against the far wall.",
      "exits": {{"south": "passage"}},
      "npcs": ["old-weasel"]
    }}
  ],

  "npcs": [
    {{
      "id": "weasel",
      "name": "the weasel",
      "description": "It is long, quick and mostly teeth.",
      "level": 1,
      "attack": {{"verb": ["bite", "bites"]}}
    }},
    {{
      "id": "old-weasel",
      "extends": "weasel",
      "name": "the old weasel",
      "level": 3,
      "flags": ["aggressive"],
      "loot": [{{"item": "ring", "chance": 50}}]
    }}
  ],

  "items": [
    {{
      "id": "ring",
      "name": "a chewed copper ring",
      "description": "Under the tooth marks it is still bright.",
      "slot": "finger",
      "value": 30,
      "modifiers": {{"luck": 1}}
    }}
  ],

  // `ninefold test {id}` plays this, and says if an edit has broken it.
  "walkthroughs": [
    {{
      "id": "first-steps",
      "players": [{{"name": "Ann", "class": "{class}", "level": 1, "room": "entrance"}}],
      "steps": [
        {{"type": "north", "see": "A Narrow Passage"}},
        {{"type": "knock", "see": "knocks back", "not_see": "The Den"}}
      ]
    }}
  ]
}}
)json";

} // namespace

MemoryFile new_area(std::string_view name, const Catalogue& catalogue) {
    const std::string id = folded_id(name);
    if (!is_id_part(id) || id.size() > longest_id / 2 || printable(id) != id) {
        throw std::invalid_argument(
            fmt::format("{} cannot be an area's id: use up to {} letters, digits, - and _",
                        quote(name), longest_id / 2));
    }
    if (const Area* taken = catalogue.areas.find({catalogue.symbols->find(id)})) {
        throw std::invalid_argument(
            fmt::format("there is already an area {}, in {}", quote(id), taken->origin.file));
    }
    return {fmt::format("areas/{}.json", id),
            fmt::format(area_pattern, fmt::arg("schema", data_schema_file), fmt::arg("id", id),
                        fmt::arg("class", catalogue.spelling(catalogue.classes.begin()->id)),
                        fmt::arg("title", text::capitalised(name_from(id))),
                        fmt::arg("start", catalogue.spelling(catalogue.game.start_room)))};
}

} // namespace ninefold::content
