# Generates the source behind built_in.hpp. Included, this file adds the build step; the step then
# runs the same file as a script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE inputs CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/src/*.[ch]pp
        ${PROJECT_SOURCE_DIR}/include/*.hpp
        ${PROJECT_SOURCE_DIR}/defaults/*.json ${PROJECT_SOURCE_DIR}/web/*
        ${PROJECT_SOURCE_DIR}/templates/*.json ${PROJECT_SOURCE_DIR}/data/messages/*.json
        ${PROJECT_SOURCE_DIR}/data/help/*.json ${PROJECT_SOURCE_DIR}/data/socials.json)
    list(FILTER inputs EXCLUDE REGEX "/\\.[^/]*$")
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp)
    add_custom_command(OUTPUT built_in.stamp BYPRODUCTS ${generated}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${generated}
                -P ${CMAKE_CURRENT_LIST_FILE}
        COMMAND ${CMAKE_COMMAND} -E touch built_in.stamp
        DEPENDS ${inputs} ${CMAKE_CURRENT_LIST_FILE}
        COMMENT "Collecting what is built in"
        VERBATIM)
    # A library of its own, so that nothing else waits for the step.
    add_library(ninefold_built_in STATIC ${generated} built_in.stamp)
    set_target_properties(ninefold_built_in PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_include_directories(ninefold_built_in PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(ninefold_content PRIVATE ninefold_built_in)
    return()
endif()

file(GLOB_RECURSE code ${ROOT}/src/*.[ch]pp ${ROOT}/include/*.hpp)
list(FILTER code EXCLUDE REGEX "/\\.[^/]*$")
set(keys)
foreach(path IN LISTS code)
    file(READ ${path} text)
    if(text MATCHES "\"_msg")
        string(REGEX REPLACE "\n *//[^\n]*" "" text "${text}")
        string(REGEX MATCHALL "\"[a-z0-9_.]+\"_msg" found "${text}")
        list(APPEND keys ${found})
    endif()
endforeach()
list(REMOVE_DUPLICATES keys)
list(SORT keys)
list(JOIN keys "" keys)
string(REPLACE "\"_msg" "\",\n" keys "${keys}")

# Sets a variable to the names in a table of commands.
function(names_in variable path)
    file(READ ${ROOT}/src/commands/${path} table)
    string(REGEX MATCHALL "{\"[a-z]+\"," names "${table}")
    list(JOIN names "\n" names)
    string(REPLACE "{" "" names "${names}")
    set(${variable} "${names}" PARENT_SCOPE)
endfunction()

names_in(commands table.cpp)
names_in(staff admin/admin_table.cpp)

# Adds the files that fit a pattern within a folder to a variable, as C++ initialisers.
function(embed variable folder pattern)
    file(GLOB_RECURSE names RELATIVE ${ROOT}/${folder} ${ROOT}/${folder}/${pattern})
    list(FILTER names EXCLUDE REGEX "(^|/)\\.")
    foreach(name IN LISTS names)
        file(READ ${ROOT}/${folder}/${name} text)
        string(APPEND ${variable} "{\"${name}\", R\"ninefold(${text})ninefold\"},\n")
    endforeach()
    set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()

embed(defaults defaults *.json)
embed(defaults data messages/*.json)
embed(defaults data help/*.json)
embed(defaults data socials.json)
embed(game templates/game *.json)
embed(import templates/import *.json)
foreach(kind html css js svg)
    embed(page web *.${kind})
endforeach()

file(WRITE ${OUTPUT}.new "#include \"ninefold/content/built_in.hpp\"
namespace ninefold::content {
std::vector<std::string_view> message_keys_in_code() { return {\n${keys}}; }
std::vector<std::string_view> command_names_in_code() { return {\n${commands}}; }
std::vector<std::string_view> staff_commands_in_code() { return {\n${staff}}; }
std::vector<BuiltInFile> built_in_defaults() { return {\n${defaults}}; }
std::vector<BuiltInFile> built_in_game() { return {\n${game}}; }
std::vector<BuiltInFile> built_in_import() { return {\n${import}}; }
std::vector<BuiltInFile> built_in_page() { return {\n${page}}; }
}
")
file(COPY_FILE ${OUTPUT}.new ${OUTPUT} ONLY_IF_DIFFERENT)
