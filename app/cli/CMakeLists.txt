add_layer(LINKS guesswork_feature HEADERS_OF guesswork_panels)
target_compile_definitions(guesswork_cli PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
