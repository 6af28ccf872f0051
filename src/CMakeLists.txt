# A library per folder, with its subfolders. tests/LayeringTest.cpp checks that the includes agree.
function(wythoff_library folder)
    string(REPLACE "/" "_" name wythoff_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

wythoff_library(common/math PkgConfig::GMP)
wythoff_library(common/text wythoff_common_math Qt6::Core)
wythoff_library(common/jobs wythoff_common_text)
wythoff_library(common/files wythoff_common_jobs)
wythoff_library(common/console wythoff_common_files)
wythoff_library(common/paint wythoff_common_files Qt6::Gui Qt6::Svg Qt6::Charts)
wythoff_library(common/widgets wythoff_common_paint Qt6::Widgets)

wythoff_library(queen/game wythoff_common_math)
wythoff_library(queen/solver wythoff_queen_game Threads::Threads)
wythoff_library(queen/text wythoff_queen_solver wythoff_common_text)
wythoff_library(queen/families wythoff_queen_text)
wythoff_library(queen/scene wythoff_queen_families)
wythoff_library(queen/io wythoff_queen_scene wythoff_common_files)
wythoff_library(queen/model wythoff_queen_io)
wythoff_library(queen/render wythoff_queen_scene wythoff_common_paint)
wythoff_library(queen/cli wythoff_queen_io wythoff_queen_render wythoff_common_console)
wythoff_library(queen/ui wythoff_queen_model wythoff_queen_render wythoff_common_widgets)

wythoff_library(gallery/solver wythoff_common_math tsl::robin_map)
wythoff_library(gallery/boards wythoff_gallery_solver wythoff_common_text)
wythoff_library(gallery/games wythoff_gallery_boards)
wythoff_library(gallery/census wythoff_gallery_games)
wythoff_library(gallery/model wythoff_gallery_census wythoff_common_files)
wythoff_library(gallery/render wythoff_gallery_boards wythoff_common_paint)
wythoff_library(gallery/cli wythoff_gallery_census wythoff_gallery_render wythoff_common_console)
wythoff_library(gallery/ui wythoff_gallery_model wythoff_gallery_render wythoff_common_widgets)

wythoff_library(app/cli wythoff_queen_cli wythoff_gallery_cli)
wythoff_library(app/window wythoff_queen_ui wythoff_gallery_ui Qt6::PrintSupport)

set_target_properties(wythoff_common_jobs wythoff_common_files wythoff_queen_model wythoff_gallery_model
    PROPERTIES AUTOMOC ON)
set_target_properties(wythoff_common_widgets wythoff_queen_ui wythoff_gallery_ui wythoff_app_window
    PROPERTIES AUTOMOC ON AUTOUIC ON)

add_executable(wythoff main.cpp)
target_link_libraries(wythoff PRIVATE wythoff_app_cli wythoff_app_window)
target_compile_definitions(wythoff PRIVATE WYTHOFF_VERSION="${PROJECT_VERSION}")
set_target_properties(wythoff PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(ReleasedNames.cmake)
