include(GNUInstallDirs)
set(id org.wythoff.Wythoff)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

install(TARGETS wythoff)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/wythoff.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/wythoff.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md ${CMAKE_CURRENT_LIST_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wythoff)
# The only library that is compiled in. The others are packages of their own, each with its licence.
install(FILES /usr/share/doc/robin-map-dev/copyright RENAME copyright.robin-map OPTIONAL
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wythoff)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wythoff)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wythoff)
set(CPACK_PACKAGE_CONTACT "The Wythoff project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "A queen moves toward the corner of a chessboard, and the squares from which
the mover loses lie on two golden beams. Wythoff solves the game and its
published variants exactly, and has lessons and worksheets for the classroom.
A gallery adds Cram, Nim, Domineering and other neighbours.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded at run time, so shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk, shared-mime-info, hicolor-icon-theme")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishPackage.cmake)
include(CPack)
