find_package(Catch2 2.13 REQUIRED)

# Catch2's macros make a whole folder too slow to compile as one batch.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

add_executable(ninefold_tests)
target_link_libraries(ninefold_tests PRIVATE Catch2::Catch2WithMain)

# One library for each folder, so that a batch of sources never spans two folders.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[^/]+" folder ${source})
    if(NOT TARGET tests_${folder})
        add_library(tests_${folder} OBJECT)
        target_include_directories(tests_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_link_libraries(tests_${folder} PUBLIC
            ninefold_diku ninefold_playthrough ninefold_harness ninefold_record ninefold_store
            ninefold_net Catch2::Catch2 nlohmann_json::nlohmann_json SQLiteCpp ZLIB::ZLIB)
        target_link_libraries(ninefold_tests PRIVATE tests_${folder})
        # test_FOLDER runs that folder alone, and is far quicker to build.
        if(NOT folder STREQUAL support)
            add_executable(test_${folder} EXCLUDE_FROM_ALL)
            target_link_libraries(test_${folder} PRIVATE
                tests_${folder} tests_support Catch2::Catch2WithMain)
        endif()
    endif()
    target_sources(tests_${folder} PRIVATE ${source})
endforeach()

# Only this file knows the checkout's path, so a compiler cache serves every clone.
set_source_files_properties(support/paths.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS
    "NINEFOLD_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";NINEFOLD_PROGRAM=\"$<TARGET_FILE:ninefold>\"")
add_dependencies(ninefold_tests ninefold)

add_test(NAME ninefold_tests COMMAND ninefold_tests)
