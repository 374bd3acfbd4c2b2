find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(guesswork_bench main.cpp ${sources})
target_link_libraries(guesswork_bench PRIVATE guesswork_class Qt6::Test benchmark::benchmark)
target_compile_definitions(guesswork_bench PRIVATE PROJECT_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(guesswork_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
