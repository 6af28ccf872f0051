# What `cmake --install` installs on each system. scripts/package makes the packages from it.
if(WIN32)
    configure_file(resources/windows/wythoff.rc.in wythoff.rc @ONLY)
    target_sources(wythoff PRIVATE ${PROJECT_BINARY_DIR}/wythoff.rc)
    target_sources(wythoff_windowed PRIVATE ${PROJECT_BINARY_DIR}/wythoff.rc)
    set_target_properties(wythoff_windowed PROPERTIES OUTPUT_NAME wythoffw)
    install(TARGETS wythoff wythoff_windowed DESTINATION . OPTIONAL)
elseif(APPLE)
    set(icon ${CMAKE_CURRENT_LIST_DIR}/macos/wythoff.icns)
    target_sources(wythoff_windowed PRIVATE ${icon})
    set_target_properties(wythoff_windowed PROPERTIES OUTPUT_NAME Wythoff RESOURCE ${icon}
        INSTALL_RPATH @executable_path/../Frameworks
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/macos/Info.plist.in
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    install(TARGETS wythoff_windowed BUNDLE DESTINATION . OPTIONAL)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/debian/Install.cmake)
endif()
if(WIN32 OR APPLE)
    install(FILES README.md LICENSE DESTINATION .)
    install(DIRECTORY docs DESTINATION .)
endif()
