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
