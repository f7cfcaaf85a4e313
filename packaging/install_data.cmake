# Makes the copy of the data that the server reads and its admin edits: PREFIX/etc/ninefold, or
# /etc/ninefold for the prefix /usr. A copy that is already there is never touched.
get_filename_component(data "${CMAKE_INSTALL_PREFIX}/etc/ninefold" ABSOLUTE)
string(REGEX REPLACE "/usr/etc/ninefold$" "/etc/ninefold" data "${data}")
if(EXISTS "$ENV{DESTDIR}${data}")
    message(STATUS "Keeping your data: $ENV{DESTDIR}${data}")
else()
    file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/../data/" DESTINATION "${data}"
         PATTERN ".*" EXCLUDE)
endif()

# An earlier install may have left files in the unedited copy that this release does not ship.
get_filename_component(copy "${CMAKE_INSTALL_PREFIX}/share/ninefold/data" ABSOLUTE)
set(copy "$ENV{DESTDIR}${copy}")
file(GLOB_RECURSE installed RELATIVE "${copy}" "${copy}/*.json")
foreach(name IN LISTS installed)
    if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/../data/${name}")
        message(STATUS "No longer shipped: ${copy}/${name}")
        file(RENAME "${copy}/${name}" "${copy}/${name}.dropped")
    endif()
endforeach()
