# A module is every source under src/NAME. It may use only modules declared above it.
function(ninefold_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(ninefold_${name} STATIC ${sources})
    target_include_directories(ninefold_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    list(TRANSFORM arg_USES PREPEND ninefold_)
    target_link_libraries(ninefold_${name} PUBLIC ${arg_USES} fmt::fmt PRIVATE ${arg_LIBRARIES})
endfunction()

ninefold_module(core LIBRARIES Threads::Threads)

ninefold_module(text USES core LIBRARIES PkgConfig::utf8proc)

ninefold_module(rules USES core)

ninefold_module(content USES rules text LIBRARIES nlohmann_json::nlohmann_json PkgConfig::utf8proc)
include(content/built_in.cmake)

# The importer. The game does not use it.
ninefold_module(diku USES content LIBRARIES nlohmann_json::nlohmann_json)

ninefold_module(world USES content)

ninefold_module(combat USES world)

ninefold_module(play USES combat)

add_executable(ninefold_bench_data EXCLUDE_FROM_ALL bench/data.cpp)
target_link_libraries(ninefold_bench_data PRIVATE ninefold_play nlohmann_json::nlohmann_json)

ninefold_module(ai USES play)

ninefold_module(triggers USES play)

ninefold_module(view USES play)

ninefold_module(commands USES view triggers)

ninefold_module(accounts USES commands LIBRARIES nlohmann_json::nlohmann_json)

ninefold_module(game USES accounts ai)

ninefold_module(record USES game LIBRARIES ZLIB::ZLIB Threads::Threads)

ninefold_module(store USES accounts LIBRARIES SQLiteCpp PkgConfig::sodium Threads::Threads)

ninefold_module(net USES core
    LIBRARIES OpenSSL::SSL PkgConfig::utf8proc ZLIB::ZLIB http_parser wslay Threads::Threads)
target_include_directories(ninefold_net SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_compile_definitions(ninefold_net PRIVATE ASIO_NO_DEPRECATED)

ninefold_module(sim USES game LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)

ninefold_module(playthrough USES sim LIBRARIES nlohmann_json::nlohmann_json Threads::Threads)

# What the tests and the benchmarks share. The program does not use it.
ninefold_module(harness USES accounts)
set_target_properties(ninefold_harness PROPERTIES EXCLUDE_FROM_ALL ON)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(ninefold ${app_sources})
target_link_libraries(ninefold PRIVATE
    ninefold_diku ninefold_playthrough ninefold_record ninefold_store ninefold_net
    spdlog::spdlog CLI11::CLI11)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The quick release build, which a newcomer waits for.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT NINEFOLD_OPTIMISE)
    # A round spends next to no time in these.
    foreach(module content diku accounts game record store sim playthrough)
        target_compile_options(ninefold_${module} PRIVATE -O1)
    endforeach()
    target_compile_options(ninefold PRIVATE -O1)

    # Other builds go without, as a precompiled header defeats ccache and clang-tidy.
    # It belongs to a module below all that use it.
    target_precompile_headers(ninefold_rules PRIVATE
        <ninefold/world/world.hpp> <ninefold/content/catalogue.hpp> <fmt/format.h>
        <algorithm> <cmath> <filesystem> <fstream> <ranges> <set>)
    foreach(module content diku world combat play ai triggers view commands accounts game record
                   store sim playthrough)
        target_precompile_headers(ninefold_${module} REUSE_FROM ninefold_rules)
    endforeach()
    target_precompile_headers(ninefold REUSE_FROM ninefold_rules)
endif()

# CLI11 is slow to compile, and only this file knows the checkout's path.
set_source_files_properties(app/main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "NINEFOLD_HOME=\"${PROJECT_SOURCE_DIR}\";NINEFOLD_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB load_sources CONFIGURE_DEPENDS bench/load/*.cpp)
add_executable(ninefold_bench_load EXCLUDE_FROM_ALL ${load_sources})
target_include_directories(ninefold_bench_load SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_link_libraries(ninefold_bench_load PRIVATE
    ninefold_harness ninefold_net ninefold_store nlohmann_json::nlohmann_json OpenSSL::SSL ZLIB::ZLIB
    SQLiteCpp PkgConfig::sodium Threads::Threads)

file(GLOB week_sources CONFIGURE_DEPENDS bench/week/*.cpp)
add_executable(ninefold_bench_week EXCLUDE_FROM_ALL ${week_sources})
target_link_libraries(ninefold_bench_week PRIVATE ninefold_game ninefold_harness)

add_executable(ninefold_bench_triggers EXCLUDE_FROM_ALL bench/triggers.cpp)
target_link_libraries(ninefold_bench_triggers PRIVATE ninefold_game)

add_executable(ninefold_bench_import EXCLUDE_FROM_ALL bench/import.cpp)
target_link_libraries(ninefold_bench_import PRIVATE ninefold_diku ninefold_sim)

# These link only under clang, as scripts/fuzz builds them.
add_library(fuzz_common OBJECT EXCLUDE_FROM_ALL fuzz/entry.cpp fuzz/playing.cpp)
target_link_libraries(fuzz_common PUBLIC ninefold_diku ninefold_game ninefold_net nlohmann_json::nlohmann_json)
foreach(target commands import loader markup telnet web)
    add_executable(fuzz_${target} EXCLUDE_FROM_ALL fuzz/${target}.cpp)
    target_link_libraries(fuzz_${target} PRIVATE fuzz_common)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()
