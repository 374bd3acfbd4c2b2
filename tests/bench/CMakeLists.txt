find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(guesswork_bench main.cpp ${sources})
target_link_libraries(guesswork_bench PRIVATE guesswork_app benchmark::benchmark)
set_target_properties(guesswork_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
