cmake_minimum_required(VERSION 3.25)
project(Ninefold VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(NINEFOLD_TESTS "Build the tests" ON)
option(NINEFOLD_WERROR "Treat compiler warnings as errors" OFF)
option(NINEFOLD_SANITIZE "Build with ASan and UBSan" OFF)
option(NINEFOLD_OPTIMISE "Optimise a release fully, across modules, and wait longer for it" OFF)

if(NINEFOLD_OPTIMISE)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

# Library headers and their templates cost more than our own code does, so each module's sources
# compile as one batch.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile sources in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initialisers leave fields to their defaults on purpose. Fused multiply-adds would
# let one seed give different fights on different processors.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -ffp-contract=off)
if(NINEFOLD_WERROR)
    add_compile_options(-Werror)
endif()
if(NINEFOLD_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
    # The server forks, and this ASan must be helped through that: see src/core/child_process.cpp.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_link_options(-static-libasan -static-libubsan)
    endif()
endif()

find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)

add_subdirectory(src)
add_subdirectory(packaging)

if(NINEFOLD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
