add_executable(ReleasedTest RecipeFamily.cpp ReleasedTest.cpp)
set_target_properties(ReleasedTest PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
target_link_libraries(ReleasedTest PRIVATE wythoff_model Qt6::Test)
add_test(NAME ReleasedTest COMMAND ReleasedTest)

add_library(released_headers OBJECT EveryHeader.cpp)
target_link_libraries(released_headers PRIVATE wythoff_cli wythoff_ui)
