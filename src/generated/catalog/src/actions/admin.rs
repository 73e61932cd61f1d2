// Written by `cargo codegen`. Do not edit.

use crate::prelude::*;

pub const ACTIVE_CONTEXT_ACTIVATE: ActionSpec = ActionSpec {
    id: "admin.active_context_activate",
    tool: "gitlab_admin_active_context_activate",
    summary: "Switch semantic search to another vector store",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.active_context_connection_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/active_context/connections/activate" }, when: &[], build: rest::admin::handle_put_admin_active_context_connections_activate }],
    params: &[&params::CONNECTION_ID_6964EA],
    output: &outputs::OUTPUT_9EFE0E,
    ..ActionSpec::DEFAULT
};

pub const ACTIVE_CONTEXT_COLLECTION_UPDATE: ActionSpec = ActionSpec {
    id: "admin.active_context_collection_update",
    tool: "gitlab_admin_active_context_collection_update",
    summary: "Tune the queue sharding of a semantic search collection",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/active_context/collections/{id}" }, when: &[], build: rest::admin::handle_put_admin_active_context_collections_id }],
    params: &[
        &params::ID_7DAD9B,
        &params::QUEUE_SHARD_COUNT_9C7F0B,
        &params::QUEUE_SHARD_LIMIT_E83187,
        &params::CONNECTION_ID_86722F,
    ],
    output: &outputs::OUTPUT_1FB5F7,
    ..ActionSpec::DEFAULT
};

pub const ACTIVE_CONTEXT_CONNECTION_LIST: ActionSpec = ActionSpec {
    id: "admin.active_context_connection_list",
    tool: "gitlab_admin_active_context_connection_list",
    summary: "List the vector stores connected for semantic search",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("connections"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/active_context/connections" }, when: &[], build: rest::admin::handle_get_admin_active_context_connections }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_9EFE0E,
    ..ActionSpec::DEFAULT
};

pub const ACTIVE_CONTEXT_DEACTIVATE: ActionSpec = ActionSpec {
    id: "admin.active_context_deactivate",
    tool: "gitlab_admin_active_context_deactivate",
    summary: "Disconnect semantic search from its vector store",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.active_context_connection_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/active_context/connections/deactivate" }, when: &[], build: rest::admin::handle_put_admin_active_context_connections_deactivate }],
    params: &[&params::CONNECTION_ID_86722F],
    output: &outputs::OUTPUT_9EFE0E,
    ..ActionSpec::DEFAULT
};

pub const ACTIVE_CONTEXT_NAMESPACE_UPDATE: ActionSpec = ActionSpec {
    id: "admin.active_context_namespace_update",
    tool: "gitlab_admin_active_context_namespace_update",
    summary: "Set a namespace's state in semantic code search indexing",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/active_context/code/enabled_namespaces" }, when: &[], build: rest::admin::handle_put_admin_active_context_code_enabled_namespaces }],
    params: &[
        &params::NAMESPACE_ID_D998E6,
        &params::STATE_3C3BEA,
        &params::CONNECTION_ID_86722F,
    ],
    output: &outputs::OUTPUT_5B1119,
    ..ActionSpec::DEFAULT
};

pub const ALERT_METRIC_IMAGE_DELETE: ActionSpec = ActionSpec {
    id: "admin.alert_metric_image_delete",
    tool: "gitlab_delete_alert_metric_image",
    summary: "Remove a metric chart from an alert",
    rank: 0,
    idempotent: true,
    next: &["admin.alert_metric_image_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/alert_management_alerts/{alert_iid}/metric_images/{image_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_alert_management_alerts_alert_iid_metric_images_metric_image_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ALERT_IID_5D79D6,
        &params::IMAGE_ID_400B52,
    ],
    output: &outputs::OUTPUT_93A485,
    ..ActionSpec::DEFAULT
};

pub const ALERT_METRIC_IMAGE_LIST: ActionSpec = ActionSpec {
    id: "admin.alert_metric_image_list",
    tool: "gitlab_list_alert_metric_images",
    summary: "List the metric charts attached to an alert",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::List("images"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/alert_management_alerts/{alert_iid}/metric_images" }, when: &[], build: rest::admin::handle_get_projects_id_alert_management_alerts_alert_iid_metric_images }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ALERT_IID_5D79D6,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_93A485,
    ..ActionSpec::DEFAULT
};

pub const ALERT_METRIC_IMAGE_UPDATE: ActionSpec = ActionSpec {
    id: "admin.alert_metric_image_update",
    tool: "gitlab_update_alert_metric_image",
    summary: "Change the link or caption of an alert's metric chart",
    rank: 0,
    idempotent: true,
    next: &["admin.alert_metric_image_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/projects/{project_id}/alert_management_alerts/{alert_iid}/metric_images/{image_id}" }, when: &[], build: rest::admin::handle_put_projects_id_alert_management_alerts_alert_iid_metric_images_metric_image_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ALERT_IID_5D79D6,
        &params::IMAGE_ID_400B52,
        &params::URL_7CD3C1,
        &params::URL_TEXT_3B36CB,
    ],
    output: &outputs::OUTPUT_93A485,
    ..ActionSpec::DEFAULT
};

pub const ALERT_METRIC_IMAGE_UPLOAD: ActionSpec = ActionSpec {
    id: "admin.alert_metric_image_upload",
    tool: "gitlab_upload_alert_metric_image",
    summary: "Attach a metric chart image to an alert",
    rank: 0,
    next: &["admin.alert_metric_image_list"],
    effect: Effect::Write,
    upload: Some(Upload::Form("file")),
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/alert_management_alerts/{alert_iid}/metric_images" }, when: &[], build: rest::admin::handle_post_projects_id_alert_management_alerts_alert_iid_metric_images }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ALERT_IID_5D79D6,
        &params::URL_7CD3C1,
        &params::URL_TEXT_3B36CB,
        &params::FILE_PATH_343477,
        &params::CONTENT_BASE64_9CE629,
        &params::FILENAME_83B9C5,
    ],
    output: &outputs::OUTPUT_93A485,
    ..ActionSpec::DEFAULT
};

pub const APP_STATISTICS_GET: ActionSpec = ActionSpec {
    id: "admin.app_statistics_get",
    tool: "gitlab_get_application_statistics",
    summary: "Count the instance's users, projects, groups, issues and more",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/application/statistics" }, when: &[], build: rest::admin::handle_get_application_statistics }],
    output: &outputs::OUTPUT_FA95A9,
    ..ActionSpec::DEFAULT
};

pub const APPEARANCE_GET: ActionSpec = ActionSpec {
    id: "admin.appearance_get",
    tool: "gitlab_get_appearance",
    summary: "Show the instance's branding and sign-in page text",
    idempotent: true,
    reply: ReplyShape::Wrapped("appearance"),
    next: &["admin.appearance_update"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/application/appearance" }, when: &[], build: rest::admin::handle_get_application_appearance }],
    output: &outputs::OUTPUT_828A3E,
    ..ActionSpec::DEFAULT
};

pub const APPEARANCE_LOGO_UPLOAD: ActionSpec = ActionSpec {
    id: "admin.appearance_logo_upload",
    tool: "gitlab_admin_appearance_logo_upload",
    summary: "Upload the logo for the instance's sign-in page",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("appearance"),
    next: &["admin.appearance_get"],
    effect: Effect::Write,
    upload: Some(Upload::Form("logo")),
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/application/appearance" }, when: &[], build: rest::admin::handle_put_application_appearance }],
    params: &[
        &params::TITLE_766D07,
        &params::DESCRIPTION_128E37,
        &params::PWA_NAME_E1C123,
        &params::PWA_SHORT_NAME_CD13AB,
        &params::PWA_DESCRIPTION_37894D,
        &params::MEMBER_GUIDELINES_2EC2B3,
        &params::NEW_PROJECT_GUIDELINES_7E2CDB,
        &params::PROFILE_IMAGE_GUIDELINES_7C4933,
        &params::HEADER_MESSAGE_9D8003,
        &params::FOOTER_MESSAGE_BA52DF,
        &params::MESSAGE_BACKGROUND_COLOR_D74087,
        &params::MESSAGE_FONT_COLOR_8175F3,
        &params::EMAIL_HEADER_AND_FOOTER_ENABLED_435D15,
        &params::SITE_NAME_4281C9,
        &params::FILE_PATH_343477,
        &params::CONTENT_BASE64_9CE629,
        &params::FILENAME_83B9C5,
    ],
    output: &outputs::OUTPUT_828A3E,
    ..ActionSpec::DEFAULT
};

pub const APPEARANCE_UPDATE: ActionSpec = ActionSpec {
    id: "admin.appearance_update",
    tool: "gitlab_update_appearance",
    summary: "Change the instance's sign-in text, header, footer and guidelines",
    idempotent: true,
    reply: ReplyShape::Wrapped("appearance"),
    next: &["admin.appearance_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/application/appearance" }, when: &[], build: rest::admin::handle_put_application_appearance }],
    params: &[
        &params::TITLE_766D07,
        &params::DESCRIPTION_128E37,
        &params::PWA_NAME_E1C123,
        &params::PWA_SHORT_NAME_CD13AB,
        &params::PWA_DESCRIPTION_37894D,
        &params::MEMBER_GUIDELINES_2EC2B3,
        &params::NEW_PROJECT_GUIDELINES_7E2CDB,
        &params::PROFILE_IMAGE_GUIDELINES_7C4933,
        &params::HEADER_MESSAGE_9D8003,
        &params::FOOTER_MESSAGE_BA52DF,
        &params::MESSAGE_BACKGROUND_COLOR_D74087,
        &params::MESSAGE_FONT_COLOR_8175F3,
        &params::EMAIL_HEADER_AND_FOOTER_ENABLED_435D15,
        &params::SITE_NAME_4281C9,
        &params::LOGO_C6F519,
        &params::HEADER_LOGO_67779B,
        &params::FAVICON_ECD5C6,
        &params::PWA_ICON_7D7A6A,
        &params::URL_D2F90B,
    ],
    output: &outputs::OUTPUT_828A3E,
    ..ActionSpec::DEFAULT
};

pub const APPLICATION_CREATE: ActionSpec = ActionSpec {
    id: "admin.application_create",
    tool: "gitlab_create_application",
    summary: "Register an OAuth application and get its client secret",
    reveals: &["secret"],
    next: &["admin.application_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/applications" }, when: &[], build: rest::admin::handle_post_applications }],
    params: &[
        &params::NAME_5A9DDE,
        &params::REDIRECT_URI_A978F6,
        &params::SCOPES_42676B,
        &params::CONFIDENTIAL_DA969D,
    ],
    output: &outputs::OUTPUT_7F8101,
    ..ActionSpec::DEFAULT
};

pub const APPLICATION_DELETE: ActionSpec = ActionSpec {
    id: "admin.application_delete",
    tool: "gitlab_delete_application",
    summary: "Delete an OAuth application from the instance",
    idempotent: true,
    next: &["admin.application_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/applications/{id}" }, when: &[], build: rest::admin::handle_delete_applications_id }],
    params: &[&params::ID_F2FE08],
    ..ActionSpec::DEFAULT
};

pub const APPLICATION_LIST: ActionSpec = ActionSpec {
    id: "admin.application_list",
    tool: "gitlab_list_applications",
    summary: "List the instance's OAuth applications",
    idempotent: true,
    reply: ReplyShape::List("applications"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/applications" }, when: &[], build: rest::admin::handle_get_applications }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_BD4A8C,
    ..ActionSpec::DEFAULT
};

pub const APPLICATION_RENEW_SECRET: ActionSpec = ActionSpec {
    id: "admin.application_renew_secret",
    tool: "gitlab_renew_application_secret",
    summary: "Replace an OAuth application's client secret",
    reveals: &["secret"],
    next: &["admin.application_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/applications/{id}/renew-secret" }, when: &[], build: rest::admin::handle_post_applications_id_renew_secret }],
    params: &[&params::ID_F2FE08],
    output: &outputs::OUTPUT_7F8101,
    ..ActionSpec::DEFAULT
};

pub const BACKGROUND_MIGRATION_GET: ActionSpec = ActionSpec {
    id: "admin.background_migration_get",
    tool: "gitlab_admin_background_migration_get",
    summary: "Check one batched background database migration",
    rank: 0,
    idempotent: true,
    next: &["admin.background_migration_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/batched_background_migrations/{id}" }, when: &[], build: rest::admin::handle_get_admin_batched_background_migrations_id }],
    params: &[
        &params::ID_F2FE08,
        &params::DATABASE_CA293D,
    ],
    output: &outputs::OUTPUT_A8FB55,
    ..ActionSpec::DEFAULT
};

pub const BACKGROUND_MIGRATION_LIST: ActionSpec = ActionSpec {
    id: "admin.background_migration_list",
    tool: "gitlab_admin_background_migration_list",
    summary: "List batched background database migrations and their progress",
    idempotent: true,
    reply: ReplyShape::List("migrations"),
    next: &["admin.background_migration_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/batched_background_migrations" }, when: &[], build: rest::admin::handle_get_admin_batched_background_migrations }],
    params: &[
        &params::DATABASE_CA293D,
        &params::JOB_CLASS_NAME_306483,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_A8FB55,
    ..ActionSpec::DEFAULT
};

pub const BACKGROUND_MIGRATION_PAUSE: ActionSpec = ActionSpec {
    id: "admin.background_migration_pause",
    tool: "gitlab_admin_background_migration_pause",
    summary: "Pause a batched background database migration",
    rank: 0,
    idempotent: true,
    next: &["admin.background_migration_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/batched_background_migrations/{id}/pause" }, when: &[], build: rest::admin::handle_put_admin_batched_background_migrations_id_pause }],
    params: &[
        &params::ID_F2FE08,
        &params::DATABASE_CA293D,
    ],
    output: &outputs::OUTPUT_A8FB55,
    ..ActionSpec::DEFAULT
};

pub const BACKGROUND_MIGRATION_RESUME: ActionSpec = ActionSpec {
    id: "admin.background_migration_resume",
    tool: "gitlab_admin_background_migration_resume",
    summary: "Resume a paused batched background database migration",
    rank: 0,
    idempotent: true,
    next: &["admin.background_migration_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/batched_background_migrations/{id}/resume" }, when: &[], build: rest::admin::handle_put_admin_batched_background_migrations_id_resume }],
    params: &[
        &params::ID_F2FE08,
        &params::DATABASE_CA293D,
    ],
    output: &outputs::OUTPUT_A8FB55,
    ..ActionSpec::DEFAULT
};

pub const BROADCAST_MESSAGE_CREATE: ActionSpec = ActionSpec {
    id: "admin.broadcast_message_create",
    tool: "gitlab_create_broadcast_message",
    summary: "Announce something to all users with a banner or notification",
    reply: ReplyShape::Wrapped("message"),
    next: &["admin.broadcast_message_get", "admin.broadcast_message_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/broadcast_messages" }, when: &[], build: rest::admin::handle_post_broadcast_messages }],
    params: &[
        &params::MESSAGE_AAC936,
        &params::STARTS_AT_F03794,
        &params::ENDS_AT_FA3EFE,
        &params::COLOR_3FFCD7,
        &params::FONT_F0CA77,
        &params::TARGET_ACCESS_LEVELS_F4C555,
        &params::TARGET_PATH_5565DB,
        &params::BROADCAST_TYPE_EBC3F8,
        &params::DISMISSABLE_14E7B5,
        &params::THEME_0A69BF,
    ],
    entity: Some(&entities::BROADCAST_MESSAGE),
    output: &outputs::OUTPUT_3193DF,
    ..ActionSpec::DEFAULT
};

pub const BROADCAST_MESSAGE_DELETE: ActionSpec = ActionSpec {
    id: "admin.broadcast_message_delete",
    tool: "gitlab_delete_broadcast_message",
    summary: "Take down an announcement banner",
    idempotent: true,
    next: &["admin.broadcast_message_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/broadcast_messages/{id}" }, when: &[], build: rest::admin::handle_delete_broadcast_messages_id }],
    params: &[&params::ID_F2FE08],
    entity: Some(&entities::BROADCAST_MESSAGE),
    output: &outputs::OUTPUT_3193DF,
    ..ActionSpec::DEFAULT
};

pub const BROADCAST_MESSAGE_GET: ActionSpec = ActionSpec {
    id: "admin.broadcast_message_get",
    tool: "gitlab_get_broadcast_message",
    summary: "Show one announcement banner",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("message"),
    next: &["admin.broadcast_message_update"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/broadcast_messages/{id}" }, when: &[], build: rest::admin::handle_get_broadcast_messages_id }],
    params: &[&params::ID_F2FE08],
    entity: Some(&entities::BROADCAST_MESSAGE),
    output: &outputs::OUTPUT_3193DF,
    ..ActionSpec::DEFAULT
};

pub const BROADCAST_MESSAGE_LIST: ActionSpec = ActionSpec {
    id: "admin.broadcast_message_list",
    tool: "gitlab_list_broadcast_messages",
    summary: "List the instance's announcement banners",
    idempotent: true,
    reply: ReplyShape::List("messages"),
    next: &["admin.broadcast_message_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/broadcast_messages" }, when: &[], build: rest::admin::handle_get_broadcast_messages }],
    params: &[
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::BROADCAST_MESSAGE),
    output: &outputs::OUTPUT_3193DF,
    ..ActionSpec::DEFAULT
};

pub const BROADCAST_MESSAGE_UPDATE: ActionSpec = ActionSpec {
    id: "admin.broadcast_message_update",
    tool: "gitlab_update_broadcast_message",
    summary: "Edit an announcement banner's text, schedule or audience",
    idempotent: true,
    reply: ReplyShape::Wrapped("message"),
    next: &["admin.broadcast_message_get", "admin.broadcast_message_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/broadcast_messages/{id}" }, when: &[], build: rest::admin::handle_put_broadcast_messages_id }],
    params: &[
        &params::ID_F2FE08,
        &params::MESSAGE_92FBC5,
        &params::STARTS_AT_F03794,
        &params::ENDS_AT_FA3EFE,
        &params::COLOR_3FFCD7,
        &params::FONT_F0CA77,
        &params::TARGET_ACCESS_LEVELS_F4C555,
        &params::TARGET_PATH_5565DB,
        &params::BROADCAST_TYPE_EBC3F8,
        &params::DISMISSABLE_14E7B5,
        &params::THEME_0A69BF,
    ],
    entity: Some(&entities::BROADCAST_MESSAGE),
    output: &outputs::OUTPUT_3193DF,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_CANCEL: ActionSpec = ActionSpec {
    id: "admin.bulk_import_cancel",
    tool: "gitlab_cancel_bulk_import",
    summary: "Cancel a running direct-transfer migration",
    next: &["admin.bulk_import_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/bulk_imports/{id}/cancel" }, when: &[], build: rest::admin::handle_post_bulk_imports_import_id_cancel }],
    params: &[&params::ID_F09F6C],
    output: &outputs::OUTPUT_B5065A,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_ENTITY_FAILURES: ActionSpec = ActionSpec {
    id: "admin.bulk_import_entity_failures",
    tool: "gitlab_list_bulk_import_entity_failures",
    summary: "List the records that failed to migrate for a group or project",
    idempotent: true,
    reply: ReplyShape::List("failures"),
    next: &["admin.bulk_import_entity_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports/{bulk_import_id}/entities/{entity_id}/failures" }, when: &[], build: rest::admin::handle_get_bulk_imports_import_id_entities_entity_id_failures }],
    params: &[
        &params::BULK_IMPORT_ID_BE46B9,
        &params::ENTITY_ID_68B1BC,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_77D9AC,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_ENTITY_GET: ActionSpec = ActionSpec {
    id: "admin.bulk_import_entity_get",
    tool: "gitlab_get_bulk_import_entity",
    summary: "Show how one group or project fared in a direct-transfer migration",
    rank: 0,
    idempotent: true,
    next: &["admin.bulk_import_entity_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports/{bulk_import_id}/entities/{entity_id}" }, when: &[], build: rest::admin::handle_get_bulk_imports_import_id_entities_entity_id }],
    params: &[
        &params::BULK_IMPORT_ID_BE46B9,
        &params::ENTITY_ID_68B1BC,
    ],
    entity: Some(&entities::BULK_IMPORT_ENTITY),
    output: &outputs::OUTPUT_10DBA8,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_ENTITY_LIST: ActionSpec = ActionSpec {
    id: "admin.bulk_import_entity_list",
    tool: "gitlab_list_bulk_import_entities",
    summary: "List the groups and projects in one or all direct-transfer migrations",
    idempotent: true,
    reply: ReplyShape::List("entities"),
    next: &["admin.bulk_import_entity_get"],
    effect: Effect::Read,
    routes: &[
        RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports/{bulk_import_id}/entities" }, when: &[], build: rest::admin::handle_get_bulk_imports_import_id_entities },
        RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports/entities" }, when: &[], build: rest::admin::handle_get_bulk_imports_entities },
    ],
    params: &[
        &params::BULK_IMPORT_ID_5C40D4,
        &params::STATUS_ACC5C1,
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::SORT_4AA616,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
    ],
    entity: Some(&entities::BULK_IMPORT_ENTITY),
    output: &outputs::OUTPUT_10DBA8,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_GET: ActionSpec = ActionSpec {
    id: "admin.bulk_import_get",
    tool: "gitlab_get_bulk_import",
    summary: "Check the status of a direct-transfer migration",
    idempotent: true,
    next: &["admin.bulk_import_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports/{id}" }, when: &[], build: rest::admin::handle_get_bulk_imports_import_id }],
    params: &[&params::ID_F09F6C],
    output: &outputs::OUTPUT_B5065A,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_LIST: ActionSpec = ActionSpec {
    id: "admin.bulk_import_list",
    tool: "gitlab_list_bulk_imports",
    summary: "List my direct-transfer migrations",
    idempotent: true,
    reply: ReplyShape::List("migrations"),
    next: &["admin.bulk_import_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/bulk_imports" }, when: &[], build: rest::admin::handle_get_bulk_imports }],
    params: &[
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::SORT_4AA616,
        &params::STATUS_ACC5C1,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
    ],
    output: &outputs::OUTPUT_B5065A,
    ..ActionSpec::DEFAULT
};

pub const BULK_IMPORT_START: ActionSpec = ActionSpec {
    id: "admin.bulk_import_start",
    tool: "gitlab_start_bulk_import",
    summary: "Migrate groups or projects from another GitLab by direct transfer",
    next: &["admin.bulk_import_get", "admin.bulk_import_entity_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/bulk_imports" }, when: &[], build: rest::admin::handle_post_bulk_imports }],
    params: &[
        &params::CONFIGURATION_4F9AE6,
        &params::ENTITIES_2434FC,
    ],
    output: &outputs::OUTPUT_B5065A,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_DELETE: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_delete",
    tool: "gitlab_delete_cluster_agent",
    summary: "Delete a Kubernetes agent from a project",
    idempotent: true,
    next: &["admin.cluster_agent_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/cluster_agents/{agent_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_cluster_agents_agent_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
    ],
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_GET: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_get",
    tool: "gitlab_get_cluster_agent",
    summary: "Show one Kubernetes agent of a project",
    idempotent: true,
    next: &["admin.cluster_agent_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents/{agent_id}" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents_agent_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
    ],
    entity: Some(&entities::CLUSTER_AGENT),
    output: &outputs::OUTPUT_5064E4,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_LIST: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_list",
    tool: "gitlab_list_cluster_agents",
    summary: "List a project's Kubernetes agents",
    idempotent: true,
    reply: ReplyShape::List("agents"),
    next: &["admin.cluster_agent_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::CLUSTER_AGENT),
    output: &outputs::OUTPUT_5064E4,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_REGISTER: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_register",
    tool: "gitlab_register_cluster_agent",
    summary: "Register a Kubernetes agent in a project",
    next: &["admin.cluster_agent_token_create"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/cluster_agents" }, when: &[], build: rest::admin::handle_post_projects_id_cluster_agents }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_5A9DDE,
    ],
    entity: Some(&entities::CLUSTER_AGENT),
    output: &outputs::OUTPUT_5064E4,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_TOKEN_CREATE: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_token_create",
    tool: "gitlab_create_cluster_agent_token",
    summary: "Create a token for installing a Kubernetes agent",
    note: "An agent can have two active tokens.",
    reveals: &["token"],
    next: &["admin.cluster_agent_token_get", "admin.cluster_agent_token_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/cluster_agents/{agent_id}/tokens" }, when: &[], build: rest::admin::handle_post_projects_id_cluster_agents_agent_id_tokens }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::NAME_5A9DDE,
        &params::DESCRIPTION_128E37,
    ],
    output: &outputs::OUTPUT_2654DB,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_TOKEN_GET: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_token_get",
    tool: "gitlab_get_cluster_agent_token",
    summary: "Show when a Kubernetes agent token was last used",
    rank: 0,
    idempotent: true,
    next: &["admin.cluster_agent_token_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents/{agent_id}/tokens/{token_id}" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents_agent_id_tokens_token_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::TOKEN_ID_4D39C7,
    ],
    output: &outputs::OUTPUT_797D65,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_TOKEN_LIST: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_token_list",
    tool: "gitlab_list_cluster_agent_tokens",
    summary: "List a Kubernetes agent's active tokens",
    idempotent: true,
    reply: ReplyShape::List("tokens"),
    next: &["admin.cluster_agent_token_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents/{agent_id}/tokens" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents_agent_id_tokens }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_FEE4C4,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_TOKEN_REVOKE: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_token_revoke",
    tool: "gitlab_revoke_cluster_agent_token",
    summary: "Revoke a Kubernetes agent's token",
    idempotent: true,
    next: &["admin.cluster_agent_token_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/cluster_agents/{agent_id}/tokens/{token_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_cluster_agents_agent_id_tokens_token_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::TOKEN_ID_4D39C7,
    ],
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_URL_CREATE: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_url_create",
    tool: "gitlab_admin_cluster_agent_url_create",
    summary: "Give GitLab a URL at which to reach a receptive Kubernetes agent",
    rank: 0,
    tier: Tier::Ultimate,
    next: &["admin.cluster_agent_url_get", "admin.cluster_agent_url_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/cluster_agents/{agent_id}/url_configurations" }, when: &[], build: rest::admin::handle_post_projects_id_cluster_agents_agent_id_url_configurations }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::URL_1B6D32,
        &params::CLIENT_CERT_CF5233,
        &params::CLIENT_KEY_271417,
        &params::CA_CERT_793619,
        &params::TLS_HOST_7F1AEF,
    ],
    entity: Some(&entities::CLUSTER_AGENT_URL),
    output: &outputs::OUTPUT_5970E8,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_URL_DELETE: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_url_delete",
    tool: "gitlab_admin_cluster_agent_url_delete",
    summary: "Remove a receptive Kubernetes agent's URL",
    rank: 0,
    idempotent: true,
    tier: Tier::Ultimate,
    next: &["admin.cluster_agent_url_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/cluster_agents/{agent_id}/url_configurations/{url_configuration_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_cluster_agents_agent_id_url_configurations_url_configuration_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::URL_CONFIGURATION_ID_9A6AF9,
    ],
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_URL_GET: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_url_get",
    tool: "gitlab_admin_cluster_agent_url_get",
    summary: "Show a receptive Kubernetes agent's URL and certificates",
    rank: 0,
    idempotent: true,
    tier: Tier::Ultimate,
    next: &["admin.cluster_agent_url_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents/{agent_id}/url_configurations/{url_configuration_id}" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents_agent_id_url_configurations_url_configuration_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::URL_CONFIGURATION_ID_9A6AF9,
    ],
    entity: Some(&entities::CLUSTER_AGENT_URL),
    output: &outputs::OUTPUT_5970E8,
    ..ActionSpec::DEFAULT
};

pub const CLUSTER_AGENT_URL_LIST: ActionSpec = ActionSpec {
    id: "admin.cluster_agent_url_list",
    tool: "gitlab_admin_cluster_agent_url_list",
    summary: "List the URLs at which GitLab reaches a receptive Kubernetes agent",
    rank: 0,
    idempotent: true,
    tier: Tier::Ultimate,
    reply: ReplyShape::List("url_configurations"),
    next: &["admin.cluster_agent_url_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/cluster_agents/{agent_id}/url_configurations" }, when: &[], build: rest::admin::handle_get_projects_id_cluster_agents_agent_id_url_configurations }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::AGENT_ID_15B6C6,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::CLUSTER_AGENT_URL),
    output: &outputs::OUTPUT_5970E8,
    ..ActionSpec::DEFAULT
};

pub const CUSTOM_ATTR_DELETE: ActionSpec = ActionSpec {
    id: "admin.custom_attr_delete",
    tool: "gitlab_delete_custom_attribute",
    summary: "Remove a custom attribute from a user, group or project",
    rank: 0,
    idempotent: true,
    next: &["admin.custom_attr_list"],
    effect: Effect::Destructive,
    routes: &[
        RouteSpec { target: Target::Rest { method: "DELETE", path: "/users/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "user")], build: rest::admin::handle_delete_users_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "DELETE", path: "/groups/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "group")], build: rest::admin::handle_delete_groups_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "project")], build: rest::admin::handle_delete_projects_id_custom_attributes_key },
    ],
    params: &[
        &params::RESOURCE_ID_E27AA2,
        &params::KEY_476764,
        &params::RESOURCE_TYPE_E8928D,
    ],
    ..ActionSpec::DEFAULT
};

pub const CUSTOM_ATTR_GET: ActionSpec = ActionSpec {
    id: "admin.custom_attr_get",
    tool: "gitlab_get_custom_attribute",
    summary: "Read one custom attribute of a user, group or project",
    rank: 0,
    idempotent: true,
    next: &["admin.custom_attr_set"],
    effect: Effect::Read,
    routes: &[
        RouteSpec { target: Target::Rest { method: "GET", path: "/users/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "user")], build: rest::admin::handle_get_users_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "GET", path: "/groups/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "group")], build: rest::admin::handle_get_groups_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "project")], build: rest::admin::handle_get_projects_id_custom_attributes_key },
    ],
    params: &[
        &params::RESOURCE_ID_E27AA2,
        &params::KEY_476764,
        &params::RESOURCE_TYPE_E8928D,
    ],
    output: &outputs::OUTPUT_E9C500,
    ..ActionSpec::DEFAULT
};

pub const CUSTOM_ATTR_LIST: ActionSpec = ActionSpec {
    id: "admin.custom_attr_list",
    tool: "gitlab_list_custom_attributes",
    summary: "List the custom attributes of a user, group or project",
    idempotent: true,
    reply: ReplyShape::List("attributes"),
    next: &["admin.custom_attr_get"],
    effect: Effect::Read,
    routes: &[
        RouteSpec { target: Target::Rest { method: "GET", path: "/users/{resource_id}/custom_attributes" }, when: &[("resource_type", "user")], build: rest::admin::handle_get_users_id_custom_attributes },
        RouteSpec { target: Target::Rest { method: "GET", path: "/groups/{resource_id}/custom_attributes" }, when: &[("resource_type", "group")], build: rest::admin::handle_get_groups_id_custom_attributes },
        RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{resource_id}/custom_attributes" }, when: &[("resource_type", "project")], build: rest::admin::handle_get_projects_id_custom_attributes },
    ],
    params: &[
        &params::RESOURCE_ID_E27AA2,
        &params::RESOURCE_TYPE_E8928D,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_E9C500,
    ..ActionSpec::DEFAULT
};

pub const CUSTOM_ATTR_SET: ActionSpec = ActionSpec {
    id: "admin.custom_attr_set",
    tool: "gitlab_set_custom_attribute",
    summary: "Set a custom attribute on a user, group or project",
    idempotent: true,
    next: &["admin.custom_attr_get", "admin.custom_attr_list"],
    effect: Effect::Write,
    routes: &[
        RouteSpec { target: Target::Rest { method: "PUT", path: "/users/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "user")], build: rest::admin::handle_put_users_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "PUT", path: "/groups/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "group")], build: rest::admin::handle_put_groups_id_custom_attributes_key },
        RouteSpec { target: Target::Rest { method: "PUT", path: "/projects/{resource_id}/custom_attributes/{key}" }, when: &[("resource_type", "project")], build: rest::admin::handle_put_projects_id_custom_attributes_key },
    ],
    params: &[
        &params::RESOURCE_ID_E27AA2,
        &params::KEY_476764,
        &params::VALUE_617E52,
        &params::RESOURCE_TYPE_E8928D,
    ],
    output: &outputs::OUTPUT_E9C500,
    ..ActionSpec::DEFAULT
};

pub const DB_MIGRATION_MARK: ActionSpec = ActionSpec {
    id: "admin.db_migration_mark",
    tool: "gitlab_mark_migration",
    summary: "Mark a pending database migration as run, without running it",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/admin/migrations/{version}/mark" }, when: &[], build: rest::admin::handle_post_admin_migrations_timestamp_mark }],
    params: &[
        &params::VERSION_D5AAA8,
        &params::DATABASE_CA293D,
    ],
    ..ActionSpec::DEFAULT
};

pub const DB_MIGRATION_PENDING_LIST: ActionSpec = ActionSpec {
    id: "admin.db_migration_pending_list",
    tool: "gitlab_admin_db_migration_pending_list",
    summary: "List the database schema migrations that have not run yet",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/migrations/pending" }, when: &[], build: rest::admin::handle_get_admin_migrations_pending }],
    params: &[&params::DATABASE_CA293D],
    ..ActionSpec::DEFAULT
};

pub const DB_TABLE_GET: ActionSpec = ActionSpec {
    id: "admin.db_table_get",
    tool: "gitlab_admin_db_table_get",
    summary: "Show which features own one of GitLab's database tables",
    rank: 0,
    idempotent: true,
    next: &["admin.db_table_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/databases/{database_name}/dictionary/tables/{table_name}" }, when: &[], build: rest::admin::handle_get_admin_databases_database_name_dictionary_tables_table_name }],
    params: &[
        &params::DATABASE_NAME_2B17BF,
        &params::TABLE_NAME_AF25CB,
    ],
    output: &outputs::OUTPUT_F1737C,
    ..ActionSpec::DEFAULT
};

pub const DB_TABLE_LIST: ActionSpec = ActionSpec {
    id: "admin.db_table_list",
    tool: "gitlab_admin_db_table_list",
    summary: "List GitLab's own database tables with their size class",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::List("tables"),
    next: &["admin.db_table_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/databases/{database_name}/dictionary/tables" }, when: &[], build: rest::admin::handle_get_databases_database_name_dictionary_tables }],
    params: &[
        &params::DATABASE_NAME_02D44C,
        &params::TABLE_SIZE_E976D0,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_F1737C,
    ..ActionSpec::DEFAULT
};

pub const DEPENDENCY_PROXY_DELETE: ActionSpec = ActionSpec {
    id: "admin.dependency_proxy_delete",
    tool: "gitlab_purge_dependency_proxy",
    summary: "Purge a group's dependency proxy cache",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/groups/{group_id}/dependency_proxy/cache" }, when: &[], build: rest::admin::handle_delete_groups_id_dependency_proxy_cache }],
    params: &[&params::GROUP_ID_13702B],
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_CREATE: ActionSpec = ActionSpec {
    id: "admin.error_tracking_create",
    tool: "gitlab_create_error_tracking_client_key",
    summary: "Create an error tracking client key and DSN for a project",
    reveals: &["sentry_dsn"],
    next: &["admin.error_tracking_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/error_tracking/client_keys" }, when: &[], build: rest::admin::handle_post_projects_id_error_tracking_client_keys }],
    params: &[&params::PROJECT_ID_E3B7BD],
    output: &outputs::OUTPUT_6B044F,
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_DELETE: ActionSpec = ActionSpec {
    id: "admin.error_tracking_delete",
    tool: "gitlab_delete_error_tracking_client_key",
    summary: "Delete an error tracking client key",
    rank: 0,
    idempotent: true,
    next: &["admin.error_tracking_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/error_tracking/client_keys/{key_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_error_tracking_client_keys_key_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::KEY_ID_C4487B,
    ],
    output: &outputs::OUTPUT_6B044F,
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_GET_SETTINGS: ActionSpec = ActionSpec {
    id: "admin.error_tracking_get_settings",
    tool: "gitlab_get_error_tracking_settings",
    summary: "Show a project's error tracking settings",
    idempotent: true,
    next: &["admin.error_tracking_settings_create", "admin.error_tracking_update_settings"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/error_tracking/settings" }, when: &[], build: rest::admin::handle_get_projects_id_error_tracking_settings }],
    params: &[&params::PROJECT_ID_E3B7BD],
    output: &outputs::OUTPUT_9CA52A,
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_LIST: ActionSpec = ActionSpec {
    id: "admin.error_tracking_list",
    tool: "gitlab_list_error_tracking_client_keys",
    summary: "List a project's error tracking client keys and DSNs",
    idempotent: true,
    reply: ReplyShape::List("keys"),
    reveals: &["sentry_dsn"],
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/error_tracking/client_keys" }, when: &[], build: rest::admin::handle_get_projects_id_error_tracking_client_keys }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_6B044F,
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_SETTINGS_CREATE: ActionSpec = ActionSpec {
    id: "admin.error_tracking_settings_create",
    tool: "gitlab_admin_error_tracking_settings_create",
    summary: "Set up error tracking in a project for the first time",
    rank: 0,
    idempotent: true,
    next: &["admin.error_tracking_get_settings"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/projects/{project_id}/error_tracking/settings" }, when: &[], build: rest::admin::handle_put_projects_id_error_tracking_settings }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ACTIVE_2B00EE,
        &params::INTEGRATED_64DDAA,
    ],
    output: &outputs::OUTPUT_9CA52A,
    ..ActionSpec::DEFAULT
};

pub const ERROR_TRACKING_UPDATE_SETTINGS: ActionSpec = ActionSpec {
    id: "admin.error_tracking_update_settings",
    tool: "gitlab_enable_disable_error_tracking",
    summary: "Turn a project's error tracking on or off",
    next: &["admin.error_tracking_get_settings"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PATCH", path: "/projects/{project_id}/error_tracking/settings" }, when: &[], build: rest::admin::handle_patch_projects_id_error_tracking_settings }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::ACTIVE_2B00EE,
        &params::INTEGRATED_1B60EF,
    ],
    output: &outputs::OUTPUT_9CA52A,
    ..ActionSpec::DEFAULT
};

pub const FEATURE_DELETE: ActionSpec = ActionSpec {
    id: "admin.feature_delete",
    tool: "gitlab_delete_feature_flag",
    summary: "Reset a GitLab development feature flag to its default",
    rank: 0,
    idempotent: true,
    next: &["admin.feature_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/features/{name}" }, when: &[], build: rest::admin::handle_delete_features_name }],
    params: &[&params::NAME_7750AD],
    ..ActionSpec::DEFAULT
};

pub const FEATURE_LIST: ActionSpec = ActionSpec {
    id: "admin.feature_list",
    tool: "gitlab_list_features",
    summary: "List the instance's toggled GitLab development feature flags",
    idempotent: true,
    reply: ReplyShape::List("features"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/features" }, when: &[], build: rest::admin::handle_get_features }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::DEVELOPMENT_FLAG),
    output: &outputs::OUTPUT_CCA69D,
    ..ActionSpec::DEFAULT
};

pub const FEATURE_LIST_DEFINITIONS: ActionSpec = ActionSpec {
    id: "admin.feature_list_definitions",
    tool: "gitlab_list_feature_definitions",
    summary: "List the development feature flags that this GitLab version defines",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::List("definitions"),
    next: &["admin.feature_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/features/definitions" }, when: &[], build: rest::admin::handle_get_features_definitions }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::DEVELOPMENT_FLAG_DEFINITION),
    output: &outputs::OUTPUT_211811,
    ..ActionSpec::DEFAULT
};

pub const FEATURE_SET: ActionSpec = ActionSpec {
    id: "admin.feature_set",
    tool: "gitlab_set_feature_flag",
    summary: "Turn a GitLab development feature flag on or off for the instance",
    note: "For the flags of your own application, use the feature_flags domain.",
    reply: ReplyShape::Wrapped("feature"),
    destructive_when: &["force"],
    next: &["admin.feature_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/features/{name}" }, when: &[], build: rest::admin::handle_post_features_name }],
    params: &[
        &params::NAME_7750AD,
        &params::VALUE_B4D447,
        &params::KEY_4DD3C0,
        &params::FEATURE_GROUP_7C5723,
        &params::USER_858B3B,
        &params::GROUP_638FB6,
        &params::NAMESPACE_6C5BC9,
        &params::PROJECT_78A25A,
        &params::REPOSITORY_82D40B,
        &params::RUNNER_C17373,
        &params::ENDPOINT_65589F,
        &params::FORCE_B1450D,
    ],
    entity: Some(&entities::DEVELOPMENT_FLAG),
    output: &outputs::OUTPUT_CCA69D,
    ..ActionSpec::DEFAULT
};

pub const IMPORT_BITBUCKET: ActionSpec = ActionSpec {
    id: "admin.import_bitbucket",
    tool: "gitlab_import_from_bitbucket_cloud",
    summary: "Import a repository from Bitbucket Cloud",
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/import/bitbucket" }, when: &[], build: rest::admin::handle_post_import_bitbucket }],
    params: &[
        &params::BITBUCKET_EMAIL_9BD6AC,
        &params::BITBUCKET_API_TOKEN_25105C,
        &params::REPO_PATH_2792AF,
        &params::TARGET_NAMESPACE_6C5F27,
        &params::NEW_NAME_F6DB4F,
    ],
    output: &outputs::OUTPUT_82B83F,
    ..ActionSpec::DEFAULT
};

pub const IMPORT_BITBUCKET_SERVER: ActionSpec = ActionSpec {
    id: "admin.import_bitbucket_server",
    tool: "gitlab_import_from_bitbucket_server",
    summary: "Import a repository from Bitbucket Server or Data Center",
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/import/bitbucket_server" }, when: &[], build: rest::admin::handle_post_import_bitbucket_server }],
    params: &[
        &params::BITBUCKET_SERVER_URL_F017D6,
        &params::BITBUCKET_SERVER_USERNAME_5518B8,
        &params::PERSONAL_ACCESS_TOKEN_836EB9,
        &params::BITBUCKET_SERVER_PROJECT_38081A,
        &params::BITBUCKET_SERVER_REPO_911364,
        &params::NEW_NAME_F6DB4F,
        &params::NEW_NAMESPACE_BFEB50,
        &params::TIMEOUT_STRATEGY_8B18E3,
    ],
    output: &outputs::OUTPUT_8974E3,
    ..ActionSpec::DEFAULT
};

pub const IMPORT_CANCEL_GITHUB: ActionSpec = ActionSpec {
    id: "admin.import_cancel_github",
    tool: "gitlab_cancel_github_import",
    summary: "Cancel a running GitHub import",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/import/github/cancel" }, when: &[], build: rest::admin::handle_post_import_github_cancel }],
    params: &[&params::PROJECT_ID_29E1B0],
    output: &outputs::OUTPUT_82B83F,
    ..ActionSpec::DEFAULT
};

pub const IMPORT_GISTS: ActionSpec = ActionSpec {
    id: "admin.import_gists",
    tool: "gitlab_import_github_gists",
    summary: "Import my GitHub gists as personal snippets",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/import/github/gists" }, when: &[], build: rest::admin::handle_post_import_github_gists }],
    params: &[&params::PERSONAL_ACCESS_TOKEN_A47FA9],
    ..ActionSpec::DEFAULT
};

pub const IMPORT_GITHUB: ActionSpec = ActionSpec {
    id: "admin.import_github",
    tool: "gitlab_import_from_github",
    summary: "Import a GitHub repository with its issues and pull requests",
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/import/github" }, when: &[], build: rest::admin::handle_post_import_github }],
    params: &[
        &params::PERSONAL_ACCESS_TOKEN_A47FA9,
        &params::REPO_ID_785A47,
        &params::TARGET_NAMESPACE_6C5F27,
        &params::NEW_NAME_F6DB4F,
        &params::GITHUB_HOSTNAME_716691,
        &params::OPTIONAL_STAGES_5203BA,
        &params::TIMEOUT_STRATEGY_8B18E3,
        &params::PAGINATION_LIMIT_0A5E97,
    ],
    output: &outputs::OUTPUT_8974E3,
    ..ActionSpec::DEFAULT
};

pub const KNOWLEDGE_GRAPH_NAMESPACE_DISABLE: ActionSpec = ActionSpec {
    id: "admin.knowledge_graph_namespace_disable",
    tool: "gitlab_admin_knowledge_graph_namespace_disable",
    summary: "Turn off Knowledge Graph indexing for a namespace",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.knowledge_graph_namespace_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/admin/knowledge_graph/namespaces/{namespace_id}" }, when: &[], build: rest::admin::handle_delete_admin_knowledge_graph_namespaces_id }],
    params: &[&params::NAMESPACE_ID_2F8A0E],
    ..ActionSpec::DEFAULT
};

pub const KNOWLEDGE_GRAPH_NAMESPACE_ENABLE: ActionSpec = ActionSpec {
    id: "admin.knowledge_graph_namespace_enable",
    tool: "gitlab_admin_knowledge_graph_namespace_enable",
    summary: "Turn on Knowledge Graph indexing for a namespace",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.knowledge_graph_namespace_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/knowledge_graph/namespaces/{namespace_id}" }, when: &[], build: rest::admin::handle_put_admin_knowledge_graph_namespaces_id }],
    params: &[&params::NAMESPACE_ID_2F8A0E],
    output: &outputs::OUTPUT_648404,
    ..ActionSpec::DEFAULT
};

pub const KNOWLEDGE_GRAPH_NAMESPACE_LIST: ActionSpec = ActionSpec {
    id: "admin.knowledge_graph_namespace_list",
    tool: "gitlab_admin_knowledge_graph_namespace_list",
    summary: "List the namespaces that the Knowledge Graph indexes",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("namespaces"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/knowledge_graph/namespaces" }, when: &[], build: rest::admin::handle_get_admin_knowledge_graph_namespaces }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_648404,
    ..ActionSpec::DEFAULT
};

pub const LDAP_GROUP_LIST: ActionSpec = ActionSpec {
    id: "admin.ldap_group_list",
    tool: "gitlab_admin_ldap_group_list",
    summary: "Search the groups in the connected LDAP directory",
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("groups"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[
        RouteSpec { target: Target::Rest { method: "GET", path: "/ldap/{provider}/groups" }, when: &[], build: rest::admin::handle_get_ldap_provider_groups },
        RouteSpec { target: Target::Rest { method: "GET", path: "/ldap/groups" }, when: &[], build: rest::admin::handle_get_ldap_groups },
    ],
    params: &[
        &params::PROVIDER_8E4595,
        &params::SEARCH_5A3E05,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_195428,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_ADD: ActionSpec = ActionSpec {
    id: "admin.license_add",
    tool: "gitlab_add_license",
    summary: "Install a license key on the instance",
    reply: ReplyShape::Wrapped("license"),
    next: &["admin.license_get_by_id", "admin.license_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/license" }, when: &[], build: rest::admin::handle_post_license }],
    params: &[&params::LICENSE_8D4DE1],
    entity: Some(&entities::INSTANCE_LICENSE),
    output: &outputs::OUTPUT_EB284B,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_BILLABLE_USERS_REFRESH: ActionSpec = ActionSpec {
    id: "admin.license_billable_users_refresh",
    tool: "gitlab_admin_license_billable_users_refresh",
    summary: "Recount the billable users of a license",
    rank: 0,
    idempotent: true,
    next: &["admin.license_get_by_id"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/license/{id}/refresh_billable_users" }, when: &[], build: rest::admin::handle_put_license_id_refresh_billable_users }],
    params: &[&params::ID_F2FE08],
    output: &outputs::OUTPUT_EACEFF,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_DELETE: ActionSpec = ActionSpec {
    id: "admin.license_delete",
    tool: "gitlab_delete_license",
    summary: "Remove a license from the instance",
    rank: 0,
    idempotent: true,
    next: &["admin.license_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/license/{id}" }, when: &[], build: rest::admin::handle_delete_license_id }],
    params: &[&params::ID_F2FE08],
    ..ActionSpec::DEFAULT
};

pub const LICENSE_GET: ActionSpec = ActionSpec {
    id: "admin.license_get",
    tool: "gitlab_get_license",
    summary: "Show the instance's current license, seats and expiry",
    idempotent: true,
    reply: ReplyShape::Wrapped("license"),
    next: &["admin.license_get_by_id"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/license" }, when: &[], build: rest::admin::handle_get_license }],
    entity: Some(&entities::INSTANCE_LICENSE),
    output: &outputs::OUTPUT_EB284B,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_GET_BY_ID: ActionSpec = ActionSpec {
    id: "admin.license_get_by_id",
    tool: "gitlab_admin_license_get_by_id",
    summary: "Show one installed license by its ID",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("license"),
    next: &["admin.license_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/license/{id}" }, when: &[], build: rest::admin::handle_get_license_id }],
    params: &[&params::ID_F2FE08],
    entity: Some(&entities::INSTANCE_LICENSE),
    output: &outputs::OUTPUT_EB284B,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_LIST: ActionSpec = ActionSpec {
    id: "admin.license_list",
    tool: "gitlab_admin_license_list",
    summary: "List every license installed on the instance",
    idempotent: true,
    reply: ReplyShape::List("licenses"),
    next: &["admin.license_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/licenses" }, when: &[], build: rest::admin::handle_get_licenses }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::INSTANCE_LICENSE),
    output: &outputs::OUTPUT_99C946,
    ..ActionSpec::DEFAULT
};

pub const LICENSE_USAGE_EXPORT: ActionSpec = ActionSpec {
    id: "admin.license_usage_export",
    tool: "gitlab_admin_license_usage_export",
    summary: "Export the license's daily seat usage as CSV",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Content("csv"),
    next: &["admin.license_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/license/usage_export.csv" }, when: &[], build: rest::admin::handle_get_license_usage_export_csv }],
    params: &[
        &params::OUTPUT_PATH_6726DD,
        &params::OVERWRITE_F2AA47,
    ],
    ..ActionSpec::DEFAULT
};

pub const METADATA_GET: ActionSpec = ActionSpec {
    id: "admin.metadata_get",
    tool: "gitlab_get_metadata",
    summary: "Show the GitLab version, revision and edition",
    rank: 2,
    idempotent: true,
    next: &["admin.topic_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/metadata" }, when: &[], build: rest::admin::handle_get_metadata }],
    output: &outputs::OUTPUT_7229FA,
    ..ActionSpec::DEFAULT
};

pub const OFFLINE_EXPORT_CREATE: ActionSpec = ActionSpec {
    id: "admin.offline_export_create",
    tool: "gitlab_admin_offline_export_create",
    summary: "Export groups or projects to an S3 bucket for an offline transfer",
    rank: 0,
    any_of: &["aws_s3_configuration", "s3_compatible_configuration"],
    next: &["admin.offline_export_get", "admin.offline_export_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/offline_exports" }, when: &[], build: rest::admin::handle_post_offline_exports }],
    params: &[
        &params::BUCKET_E6C54E,
        &params::ENTITIES_C9AE46,
        &params::AWS_S3_CONFIGURATION_D3F75C,
        &params::S3_COMPATIBLE_CONFIGURATION_B1B0AB,
    ],
    ..ActionSpec::DEFAULT
};

pub const OFFLINE_EXPORT_GET: ActionSpec = ActionSpec {
    id: "admin.offline_export_get",
    tool: "gitlab_admin_offline_export_get",
    summary: "Check the status of an offline transfer export",
    rank: 0,
    idempotent: true,
    next: &["admin.offline_export_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/offline_exports/{id}" }, when: &[], build: rest::admin::handle_get_offline_exports_id }],
    params: &[&params::ID_F2FE08],
    ..ActionSpec::DEFAULT
};

pub const OFFLINE_EXPORT_LIST: ActionSpec = ActionSpec {
    id: "admin.offline_export_list",
    tool: "gitlab_admin_offline_export_list",
    summary: "List my offline transfer exports",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::List("exports"),
    next: &["admin.offline_export_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/offline_exports" }, when: &[], build: rest::admin::handle_get_offline_exports }],
    params: &[
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::SORT_4AA616,
        &params::STATUS_D91239,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
    ],
    ..ActionSpec::DEFAULT
};

pub const OFFLINE_IMPORT_CREATE: ActionSpec = ActionSpec {
    id: "admin.offline_import_create",
    tool: "gitlab_admin_offline_import_create",
    summary: "Import groups or projects from an offline export in an S3 bucket",
    rank: 0,
    any_of: &["aws_s3_configuration", "s3_compatible_configuration"],
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/offline_imports" }, when: &[], build: rest::admin::handle_post_offline_imports }],
    params: &[
        &params::BUCKET_E6C54E,
        &params::EXPORT_PREFIX_19B036,
        &params::ENTITIES_5374F9,
        &params::AWS_S3_CONFIGURATION_D3F75C,
        &params::S3_COMPATIBLE_CONFIGURATION_B1B0AB,
    ],
    output: &outputs::OUTPUT_B5065A,
    ..ActionSpec::DEFAULT
};

pub const ORGANIZATION_CREATE: ActionSpec = ActionSpec {
    id: "admin.organization_create",
    tool: "gitlab_admin_organization_create",
    summary: "Create an organization to hold top-level groups (experimental)",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/organizations" }, when: &[], build: rest::admin::handle_post_organizations }],
    params: &[
        &params::NAME_5A9DDE,
        &params::PATH_C7B566,
        &params::DESCRIPTION_128E37,
    ],
    output: &outputs::OUTPUT_F414DE,
    ..ActionSpec::DEFAULT
};

pub const PLAN_LIMITS_CHANGE: ActionSpec = ActionSpec {
    id: "admin.plan_limits_change",
    tool: "gitlab_change_plan_limits",
    summary: "Change a plan's limits on pipelines, package sizes and webhooks",
    note: "File sizes are in bytes.",
    idempotent: true,
    next: &["admin.plan_limits_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/application/plan_limits" }, when: &[], build: rest::admin::handle_put_application_plan_limits }],
    params: &[
        &params::PLAN_NAME_94C163,
        &params::CI_INSTANCE_LEVEL_VARIABLES_3AFCC1,
        &params::CI_PIPELINE_SIZE_AC492F,
        &params::CI_ACTIVE_JOBS_2E4BFF,
        &params::CI_PROJECT_SUBSCRIPTIONS_3E3333,
        &params::CI_PIPELINE_SCHEDULES_B8585F,
        &params::CI_NEEDS_SIZE_LIMIT_26DF1F,
        &params::CI_REGISTERED_GROUP_RUNNERS_3ADFCD,
        &params::CI_REGISTERED_PROJECT_RUNNERS_4A4C0D,
        &params::CONAN_MAX_FILE_SIZE_ED298D,
        &params::DOTENV_SIZE_B03D37,
        &params::DOTENV_VARIABLES_7C29A3,
        &params::ENFORCEMENT_LIMIT_6BA3DF,
        &params::GENERIC_PACKAGES_MAX_FILE_SIZE_EFC25B,
        &params::HELM_MAX_FILE_SIZE_8D2E6B,
        &params::MAVEN_MAX_FILE_SIZE_6DCA39,
        &params::NOTIFICATION_LIMIT_6E5283,
        &params::NPM_MAX_FILE_SIZE_9E8D35,
        &params::NUGET_MAX_FILE_SIZE_E7BEF1,
        &params::PYPI_MAX_FILE_SIZE_B74303,
        &params::TERRAFORM_MODULE_MAX_FILE_SIZE_D5112B,
        &params::STORAGE_SIZE_LIMIT_DD6603,
        &params::PIPELINE_HIERARCHY_SIZE_F14D7F,
        &params::WEB_HOOK_CALLS_1E88FF,
        &params::WEB_HOOK_CALLS_LOW_B1FCC7,
        &params::WEB_HOOK_CALLS_MID_BF65C3,
        &params::MAX_PIPELINES_PER_MERGE_TRAIN_0E9BB3,
    ],
    output: &outputs::OUTPUT_91D4B7,
    ..ActionSpec::DEFAULT
};

pub const PLAN_LIMITS_GET: ActionSpec = ActionSpec {
    id: "admin.plan_limits_get",
    tool: "gitlab_get_plan_limits",
    summary: "Show a plan's limits on pipelines, package sizes and webhooks",
    idempotent: true,
    next: &["admin.plan_limits_change"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/application/plan_limits" }, when: &[], build: rest::admin::handle_get_application_plan_limits }],
    params: &[&params::PLAN_NAME_B78AA8],
    output: &outputs::OUTPUT_91D4B7,
    ..ActionSpec::DEFAULT
};

pub const SEARCH_MIGRATION_GET: ActionSpec = ActionSpec {
    id: "admin.search_migration_get",
    tool: "gitlab_admin_search_migration_get",
    summary: "Check one advanced search index migration",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.search_migration_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/search/migrations/{migration_id}" }, when: &[], build: rest::admin::handle_get_admin_search_migrations_migration_id }],
    params: &[&params::MIGRATION_ID_54409C],
    output: &outputs::OUTPUT_8BEF67,
    ..ActionSpec::DEFAULT
};

pub const SEARCH_MIGRATION_LIST: ActionSpec = ActionSpec {
    id: "admin.search_migration_list",
    tool: "gitlab_admin_search_migration_list",
    summary: "List the advanced search index migrations and their state",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("migrations"),
    next: &["admin.search_migration_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/search/migrations" }, when: &[], build: rest::admin::handle_get_admin_search_migrations }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    ..ActionSpec::DEFAULT
};

pub const SECURE_FILE_CREATE: ActionSpec = ActionSpec {
    id: "admin.secure_file_create",
    tool: "gitlab_create_secure_file",
    summary: "Upload a secure file for a project's pipelines",
    next: &["admin.secure_file_get", "admin.secure_file_list"],
    effect: Effect::Write,
    upload: Some(Upload::Form("file")),
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/secure_files" }, when: &[], build: rest::admin::handle_post_projects_id_secure_files }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_5A9DDE,
        &params::FILE_PATH_343477,
        &params::CONTENT_BASE64_9CE629,
        &params::FILENAME_83B9C5,
    ],
    entity: Some(&entities::SECURE_FILE),
    output: &outputs::OUTPUT_E705B2,
    ..ActionSpec::DEFAULT
};

pub const SECURE_FILE_DELETE: ActionSpec = ActionSpec {
    id: "admin.secure_file_delete",
    tool: "gitlab_remove_secure_file",
    summary: "Delete a secure file from a project",
    idempotent: true,
    next: &["admin.secure_file_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/secure_files/{file_id}" }, when: &[], build: rest::admin::handle_delete_projects_id_secure_files_secure_file_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::FILE_ID_D0A176,
    ],
    ..ActionSpec::DEFAULT
};

pub const SECURE_FILE_DOWNLOAD: ActionSpec = ActionSpec {
    id: "admin.secure_file_download",
    tool: "gitlab_admin_secure_file_download",
    summary: "Save one of a project's CI secure files to a local file",
    idempotent: true,
    reply: ReplyShape::Content("content"),
    next: &["admin.secure_file_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/secure_files/{file_id}/download" }, when: &[], build: rest::admin::handle_get_projects_id_secure_files_secure_file_id_download }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::FILE_ID_4BAD2B,
        &params::OUTPUT_PATH_78980F,
        &params::OVERWRITE_F2AA47,
    ],
    ..ActionSpec::DEFAULT
};

pub const SECURE_FILE_GET: ActionSpec = ActionSpec {
    id: "admin.secure_file_get",
    tool: "gitlab_show_secure_file",
    summary: "Show a secure file's checksum, expiry and metadata",
    idempotent: true,
    next: &["admin.secure_file_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/secure_files/{file_id}" }, when: &[], build: rest::admin::handle_get_projects_id_secure_files_secure_file_id }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::FILE_ID_4BAD2B,
    ],
    entity: Some(&entities::SECURE_FILE),
    output: &outputs::OUTPUT_E705B2,
    ..ActionSpec::DEFAULT
};

pub const SECURE_FILE_LIST: ActionSpec = ActionSpec {
    id: "admin.secure_file_list",
    tool: "gitlab_list_secure_files",
    summary: "List a project's CI/CD secure files",
    idempotent: true,
    reply: ReplyShape::List("files"),
    next: &["admin.secure_file_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/secure_files" }, when: &[], build: rest::admin::handle_get_projects_id_secure_files }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::SECURE_FILE),
    output: &outputs::OUTPUT_E705B2,
    ..ActionSpec::DEFAULT
};

pub const SETTINGS_GET: ActionSpec = ActionSpec {
    id: "admin.settings_get",
    tool: "gitlab_get_settings",
    summary: "Read the instance's application settings",
    note: "There are about 600 settings; pick some with fields.",
    idempotent: true,
    reply: ReplyShape::Wrapped("settings"),
    next: &["admin.settings_update"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/application/settings" }, when: &[], build: rest::admin::handle_get_application_settings }],
    entity: Some(&entities::APPLICATION_SETTING),
    output: &outputs::OUTPUT_75366C,
    ..ActionSpec::DEFAULT
};

pub const SETTINGS_UPDATE: ActionSpec = ActionSpec {
    id: "admin.settings_update",
    tool: "gitlab_update_settings",
    summary: "Change the instance's application settings",
    note: "Give settings by name, directly or inside settings.",
    idempotent: true,
    reply: ReplyShape::Wrapped("settings"),
    intents: &[("disable sign-up", "{\"settings\":{\"signup_enabled\":false}}"), ("enforce 2FA for everyone", "{\"settings\":{\"require_two_factor_authentication\":true}}")],
    next: &["admin.settings_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/application/settings" }, when: &[], build: rest::admin::handle_put_application_settings }],
    params: &[
        &params::ADMIN_MODE_E64161,
        &params::ADMIN_NOTIFICATION_EMAIL_2B8DB3,
        &params::ABUSE_NOTIFICATION_EMAIL_D01117,
        &params::AFTER_SIGN_UP_TEXT_780757,
        &params::AFTER_SIGN_OUT_PATH_1884CD,
        &params::AKISMET_ENABLED_5620E1,
        &params::AKISMET_API_KEY_020A95,
        &params::ASSET_PROXY_ENABLED_A4F2EF,
        &params::ASSET_PROXY_URL_AF9019,
        &params::ASSET_PROXY_SECRET_KEY_5054A3,
        &params::ASSET_PROXY_WHITELIST_970EC3,
        &params::ASSET_PROXY_ALLOWLIST_C7369F,
        &params::AUTHN_DATA_RETENTION_CLEANUP_ENABLED_C7FD55,
        &params::CONTAINER_REGISTRY_TOKEN_EXPIRE_DELAY_EE1F25,
        &params::DECOMPRESS_ARCHIVE_FILE_TIMEOUT_19F929,
        &params::DEFAULT_ARTIFACTS_EXPIRE_IN_78EDF1,
        &params::DEFAULT_CI_CONFIG_PATH_44A9C3,
        &params::DEFAULT_PROJECT_CREATION_5BBDCD,
        &params::DEFAULT_BRANCH_PROTECTION_1F17DD,
        &params::DEFAULT_BRANCH_PROTECTION_DEFAULTS_B400FF,
        &params::DEFAULT_GROUP_VISIBILITY_B9AEE4,
        &params::DEFAULT_PROJECT_VISIBILITY_8098B0,
        &params::DEFAULT_PROJECTS_LIMIT_E6928B,
        &params::DEFAULT_SNIPPET_VISIBILITY_22AB18,
        &params::DISABLE_ADMIN_OAUTH_SCOPES_8A2955,
        &params::DISABLE_FEED_TOKEN_B81139,
        &params::DISABLED_OAUTH_SIGN_IN_SOURCES_12DEFD,
        &params::DOMAIN_DENYLIST_ENABLED_7DF92B,
        &params::DOMAIN_DENYLIST_D49B5F,
        &params::DOMAIN_ALLOWLIST_8B31F5,
        &params::IFRAME_RENDERING_ENABLED_DAE1A5,
        &params::IFRAME_RENDERING_ALLOWLIST_150D29,
        &params::IFRAME_RENDERING_ALLOWLIST_RAW_AFA15B,
        &params::EKS_INTEGRATION_ENABLED_82A63D,
        &params::EKS_ACCOUNT_ID_8D787B,
        &params::EKS_ACCESS_KEY_ID_FD0593,
        &params::EKS_SECRET_ACCESS_KEY_528785,
        &params::EMAIL_AUTHOR_IN_BODY_2C4EE5,
        &params::EMAIL_CONFIRMATION_SETTING_446701,
        &params::ENABLED_GIT_ACCESS_PROTOCOL_820F38,
        &params::GITPOD_ENABLED_22A63D,
        &params::GITPOD_URL_A3CBD3,
        &params::GITALY_TIMEOUT_DEFAULT_515AEF,
        &params::GITALY_TIMEOUT_FAST_E2AA75,
        &params::GITALY_TIMEOUT_MEDIUM_4B2BBF,
        &params::GRAFANA_ENABLED_308EBD,
        &params::GRAFANA_URL_A4B1FB,
        &params::GRAVATAR_ENABLED_47239D,
        &params::HELP_PAGE_HIDE_COMMERCIAL_CONTENT_99F64B,
        &params::HELP_PAGE_SUPPORT_URL_532169,
        &params::HELP_PAGE_DOCUMENTATION_BASE_URL_E12A6B,
        &params::HELP_PAGE_TEXT_18A2BF,
        &params::HOME_PAGE_URL_9FB405,
        &params::HOUSEKEEPING_ENABLED_56A9BD,
        &params::HOUSEKEEPING_FULL_REPACK_PERIOD_09F2B7,
        &params::HOUSEKEEPING_GC_PERIOD_E790CF,
        &params::HOUSEKEEPING_INCREMENTAL_REPACK_PERIOD_82A54B,
        &params::HOUSEKEEPING_OPTIMIZE_REPOSITORY_PERIOD_022D7B,
        &params::HTML_EMAILS_ENABLED_0A4E63,
        &params::IMPORT_SOURCES_889609,
        &params::INVISIBLE_CAPTCHA_ENABLED_A896C5,
        &params::MAX_ARTIFACTS_SIZE_036694,
        &params::MAX_ATTACHMENT_SIZE_5854FF,
        &params::MAX_EXPORT_SIZE_8579D1,
        &params::MAX_GITHUB_RESPONSE_SIZE_LIMIT_E0C3BF,
        &params::MAX_GITHUB_RESPONSE_JSON_VALUE_COUNT_8ADF3B,
        &params::MAX_IMPORT_SIZE_CEBCAF,
        &params::MAX_IMPORT_REMOTE_FILE_SIZE_9C494B,
        &params::MAX_DECOMPRESSED_ARCHIVE_SIZE_786ED3,
        &params::MAX_PAGES_SIZE_2D3BC7,
        &params::MAX_PAGES_CUSTOM_DOMAINS_PER_PROJECT_512903,
        &params::MAX_TERRAFORM_STATE_SIZE_BYTES_852867,
        &params::METRICS_METHOD_CALL_THRESHOLD_CBC10B,
        &params::PASSWORD_AUTHENTICATION_ENABLED_00EF21,
        &params::PASSWORD_AUTHENTICATION_ENABLED_FOR_WEB_1C79A7,
        &params::SIGNIN_ENABLED_45EB95,
        &params::PASSWORD_AUTHENTICATION_ENABLED_FOR_GIT_522FE7,
        &params::PERFORMANCE_BAR_ALLOWED_GROUP_ID_1B4CF8,
        &params::PERFORMANCE_BAR_ALLOWED_GROUP_PATH_31081C,
        &params::PERFORMANCE_BAR_ENABLED_AD6413,
        &params::PERSONAL_ACCESS_TOKEN_PREFIX_E69873,
        &params::REQUIRE_PERSONAL_ACCESS_TOKEN_EXPIRY_35F001,
        &params::KROKI_ENABLED_62A659,
        &params::KROKI_URL_C052D3,
        &params::PLANTUML_ENABLED_9A3B79,
        &params::PLANTUML_URL_3563F3,
        &params::DIAGRAMSNET_ENABLED_1A3953,
        &params::DIAGRAMSNET_URL_2C9081,
        &params::POLLING_INTERVAL_MULTIPLIER_CAA304,
        &params::PROJECT_EXPORT_ENABLED_1A21BD,
        &params::PROMETHEUS_METRICS_ENABLED_A1A221,
        &params::PUSH_EVENT_HOOKS_LIMIT_B5F65B,
        &params::PUSH_EVENT_ACTIVITIES_LIMIT_BE91AD,
        &params::RECAPTCHA_ENABLED_2BC72F,
        &params::RECAPTCHA_SITE_KEY_30774B,
        &params::RECAPTCHA_PRIVATE_KEY_E7DA25,
        &params::LOGIN_RECAPTCHA_PROTECTION_ENABLED_374A6D,
        &params::REPOSITORY_CHECKS_ENABLED_60B425,
        &params::REPOSITORY_STORAGES_WEIGHTED_6BAFB5,
        &params::REQUIRE_TWO_FACTOR_AUTHENTICATION_EBF73B,
        &params::TWO_FACTOR_GRACE_PERIOD_BCE956,
        &params::RESTRICTED_VISIBILITY_LEVELS_F766AD,
        &params::SESSION_EXPIRE_DELAY_FBC84F,
        &params::SESSION_EXPIRE_FROM_INIT_C4525D,
        &params::SHARED_RUNNERS_ENABLED_1DF769,
        &params::SHARED_RUNNERS_TEXT_750FB5,
        &params::VALID_RUNNER_REGISTRARS_B58355,
        &params::SIGNUP_ENABLED_AFE27D,
        &params::SOURCEGRAPH_ENABLED_C5C647,
        &params::SOURCEGRAPH_PUBLIC_ONLY_683BF5,
        &params::SOURCEGRAPH_URL_77AF89,
        &params::SPAM_CHECK_ENDPOINT_ENABLED_9257E5,
        &params::SPAM_CHECK_ENDPOINT_URL_350EDF,
        &params::TERMINAL_MAX_SESSION_TIME_50499F,
        &params::USAGE_PING_ENABLED_3F483D,
        &params::LOCAL_MARKDOWN_VERSION_C17D1F,
        &params::ALLOW_LOCAL_REQUESTS_FROM_HOOKS_AND_SERVICES_DB93F1,
        &params::MAILGUN_EVENTS_ENABLED_E14A11,
        &params::MAILGUN_SIGNING_KEY_8121D9,
        &params::SNOWPLOW_ENABLED_1CB0A5,
        &params::SNOWPLOW_COLLECTOR_HOSTNAME_01DCB5,
        &params::SNOWPLOW_COOKIE_DOMAIN_0DADCB,
        &params::SNOWPLOW_APP_ID_743575,
        &params::ISSUES_CREATE_LIMIT_1FC265,
        &params::RAW_BLOB_REQUEST_LIMIT_1753B7,
        &params::RAW_BLOB_REQUEST_LIMIT_UNAUTHENTICATED_622CFF,
        &params::WIKI_PAGE_MAX_CONTENT_BYTES_9FC71D,
        &params::DESCRIPTION_AND_NOTE_MAX_SIZE_5C392F,
        &params::WIKI_ASCIIDOC_ALLOW_URI_INCLUDES_C1EBA9,
        &params::REQUIRE_ADMIN_APPROVAL_AFTER_USER_SIGNUP_BA8055,
        &params::WHATS_NEW_VARIANT_B6F054,
        &params::FLOC_ENABLED_B6455D,
        &params::USER_DEACTIVATION_EMAILS_ENABLED_4B4A2D,
        &params::SUGGEST_PIPELINE_ENABLED_7AD5F5,
        &params::SHOW_MIGRATE_FROM_JENKINS_BANNER_1B95D5,
        &params::ENABLE_ARTIFACT_EXTERNAL_REDIRECT_WARNING_PAGE_AF9D7D,
        &params::USERS_GET_BY_ID_LIMIT_969BE1,
        &params::RUNNER_TOKEN_EXPIRATION_INTERVAL_C0E9E3,
        &params::GROUP_RUNNER_TOKEN_EXPIRATION_INTERVAL_FF9B7B,
        &params::PROJECT_RUNNER_TOKEN_EXPIRATION_INTERVAL_7D93EF,
        &params::PIPELINE_LIMIT_PER_PROJECT_USER_SHA_19A0CD,
        &params::PIPELINE_LIMIT_PER_USER_D8B3BB,
        &params::JIRA_CONNECT_APPLICATION_KEY_5E003F,
        &params::JIRA_CONNECT_PUBLIC_KEY_STORAGE_ENABLED_856B6F,
        &params::JIRA_CONNECT_PROXY_URL_BBBC5B,
        &params::BULK_IMPORT_CONCURRENT_PIPELINE_BATCH_LIMIT_C44613,
        &params::CONCURRENT_RELATION_BATCH_EXPORT_LIMIT_9160F3,
        &params::BULK_IMPORT_ENABLED_41A6D5,
        &params::BULK_IMPORT_MAX_DOWNLOAD_FILE_D6212D,
        &params::AUTOCOMPLETE_USERS_LIMIT_0DD633,
        &params::AUTOCOMPLETE_USERS_UNAUTHENTICATED_LIMIT_CE1ABF,
        &params::CONCURRENT_GITHUB_IMPORT_JOBS_LIMIT_14D163,
        &params::CONCURRENT_BITBUCKET_IMPORT_JOBS_LIMIT_D3D217,
        &params::CONCURRENT_BITBUCKET_SERVER_IMPORT_JOBS_LIMIT_014E3F,
        &params::ALLOW_RUNNER_REGISTRATION_TOKEN_13208D,
        &params::CI_MAX_INCLUDES_FB642D,
        &params::CI_JOB_LIVE_TRACE_ENABLED_EA5BB3,
        &params::GIT_PUSH_PIPELINE_LIMIT_20BD77,
        &params::SECURITY_POLICY_GLOBAL_GROUP_APPROVERS_ENABLED_B0939D,
        &params::SLACK_APP_ENABLED_6FDBFD,
        &params::SLACK_APP_ID_54124B,
        &params::SLACK_APP_SECRET_204073,
        &params::SLACK_APP_SIGNING_SECRET_90DF0F,
        &params::SLACK_APP_VERIFICATION_TOKEN_BDB28B,
        &params::NAMESPACE_AGGREGATION_SCHEDULE_LEASE_DURATION_IN_SECONDS_201427,
        &params::PROJECT_JOBS_API_RATE_LIMIT_C35B7B,
        &params::SECURITY_TXT_CONTENT_C5E147,
        &params::DOWNSTREAM_PIPELINE_TRIGGER_LIMIT_PER_PROJECT_USER_SHA_78BEC7,
        &params::AI_ACTION_API_RATE_LIMIT_9E94D3,
        &params::CODE_SUGGESTIONS_API_RATE_LIMIT_1E0D8D,
        &params::RESOURCE_USAGE_LIMITS_1FD3BF,
        &params::VSCODE_EXTENSION_MARKETPLACE_03E91F,
        &params::ENABLE_LANGUAGE_SERVER_RESTRICTIONS_151F4D,
        &params::MINIMUM_LANGUAGE_SERVER_VERSION_4ADD03,
        &params::TERRAFORM_STATE_ENCRYPTION_ENABLED_E3E101,
        &params::RSA_KEY_RESTRICTION_E4C021,
        &params::DSA_KEY_RESTRICTION_BBF2BE,
        &params::ECDSA_KEY_RESTRICTION_CB86FB,
        &params::ED25519_KEY_RESTRICTION_8FCF94,
        &params::ECDSA_SK_KEY_RESTRICTION_5D547C,
        &params::ED25519_SK_KEY_RESTRICTION_20BE14,
        &params::ELASTICSEARCH_AWS_DF1A0B,
        &params::ELASTICSEARCH_AWS_ACCESS_KEY_D8EFDB,
        &params::ELASTICSEARCH_AWS_REGION_A3D4AB,
        &params::ELASTICSEARCH_AWS_SECRET_ACCESS_KEY_1F893D,
        &params::ELASTICSEARCH_INDEXING_A246D5,
        &params::ELASTICSEARCH_SEARCH_1D4BE5,
        &params::ELASTICSEARCH_PAUSE_INDEXING_A4B609,
        &params::ELASTICSEARCH_ADVANCED_SEARCH_PAUSE_INDEXING_5155B9,
        &params::ELASTICSEARCH_URL_9487F9,
        &params::ELASTICSEARCH_USERNAME_AF20DB,
        &params::ELASTICSEARCH_PASSWORD_B9E32B,
        &params::ELASTICSEARCH_LIMIT_INDEXING_53F2D9,
        &params::ACTIVE_CONTEXT_PAUSE_INDEXING_E1568D,
        &params::ELASTICSEARCH_NAMESPACE_IDS_8AAED9,
        &params::ELASTICSEARCH_PROJECT_IDS_53347F,
        &params::SECRET_DETECTION_TOKEN_REVOCATION_ENABLED_8B56F7,
        &params::SECRET_DETECTION_TOKEN_REVOCATION_URL_C03A41,
        &params::SECRET_DETECTION_REVOCATION_TOKEN_TYPES_URL_C14A09,
        &params::EMAIL_ADDITIONAL_TEXT_AFA6D3,
        &params::DEFAULT_PROJECT_DELETION_PROTECTION_2C0141,
        &params::DISABLE_PERSONAL_ACCESS_TOKENS_35E401,
        &params::REPOSITORY_SIZE_LIMIT_18A8C3,
        &params::FILE_TEMPLATE_PROJECT_ID_9E08E0,
        &params::UPDATING_NAME_DISABLED_FOR_USERS_F2A79D,
        &params::DISABLE_OVERRIDING_APPROVERS_PER_MERGE_REQUEST_31114D,
        &params::PREVENT_MERGE_REQUESTS_AUTHOR_APPROVAL_F2EF45,
        &params::PREVENT_MERGE_REQUESTS_COMMITTERS_APPROVAL_49BB3D,
        &params::MAVEN_PACKAGE_REQUESTS_FORWARDING_F5B35F,
        &params::NPM_PACKAGE_REQUESTS_FORWARDING_801D1B,
        &params::PYPI_PACKAGE_REQUESTS_FORWARDING_7D7679,
        &params::VIRTUAL_REGISTRIES_ENDPOINTS_API_LIMIT_FBDC0B,
        &params::GROUP_OWNERS_CAN_MANAGE_DEFAULT_BRANCH_PROTECTION_59E83D,
        &params::MAINTENANCE_MODE_821D25,
        &params::MAINTENANCE_MODE_MESSAGE_EB749F,
        &params::GIT_TWO_FACTOR_SESSION_EXPIRY_CC9F1B,
        &params::MAX_NUMBER_OF_REPOSITORY_DOWNLOADS_AFCFF3,
        &params::MAX_NUMBER_OF_REPOSITORY_DOWNLOADS_WITHIN_TIME_PERIOD_ED5C39,
        &params::GIT_RATE_LIMIT_USERS_ALLOWLIST_A83BB5,
        &params::GIT_RATE_LIMIT_USERS_ALERTLIST_EA6986,
        &params::AUTO_BAN_USER_ON_EXCESSIVE_PROJECTS_DOWNLOAD_B2745D,
        &params::MAKE_PROFILE_PRIVATE_F4A609,
        &params::SERVICE_ACCESS_TOKENS_EXPIRATION_ENFORCED_F5FA7D,
        &params::DUO_FEATURES_ENABLED_F1E1D9,
        &params::LOCK_DUO_FEATURES_ENABLED_9DFFC5,
        &params::DISABLED_DIRECT_CODE_SUGGESTIONS_1508FD,
        &params::RECEPTIVE_CLUSTER_AGENTS_ENABLED_7CE4E9,
        &params::AUTO_DUO_CODE_REVIEW_ENABLED_61CAAD,
        &params::SECURITY_SCAN_STALE_AFTER_DAYS_C066D7,
        &params::DUO_CUSTOM_AGENTS_ENABLED_E116B3,
        &params::LOCK_DUO_CUSTOM_AGENTS_ENABLED_24A1B5,
        &params::DUO_CUSTOM_FLOWS_ENABLED_0828E5,
        &params::LOCK_DUO_CUSTOM_FLOWS_ENABLED_D90575,
        &params::DUO_EXTERNAL_AGENTS_ENABLED_9A2EF3,
        &params::LOCK_DUO_EXTERNAL_AGENTS_ENABLED_1ADE51,
        &params::DUO_REMOTE_FLOWS_ENABLED_192EE1,
        &params::LOCK_DUO_REMOTE_FLOWS_ENABLED_7AE47F,
        &params::DUO_WORKFLOWS_DEFAULT_IMAGE_REGISTRY_3C2F73,
        &params::CI_TELEMETRY_OTEL_ENDPOINT_156D17,
        &params::CI_JOB_TELEMETRY_SAMPLING_RATE_26F586,
        &params::DUO_NAMESPACE_ACCESS_RULES_086BED,
        &params::BUILT_IN_PROJECT_TEMPLATES_ENABLED_A2B86D,
        &params::LOCK_BUILT_IN_PROJECT_TEMPLATES_ENABLED_1F949D,
        &params::ALLOW_LOCAL_REQUESTS_FROM_WEB_HOOKS_AND_SERVICES_F6A3A3,
        &params::ALLOW_LOCAL_REQUESTS_FROM_SYSTEM_HOOKS_DAF1B3,
        &params::ALLOW_POSSIBLE_SPAM_6C426D,
        &params::DNS_REBINDING_PROTECTION_ENABLED_347FD3,
        &params::ARCHIVE_BUILDS_IN_HUMAN_READABLE_75C06B,
        &params::STATIC_OBJECTS_EXTERNAL_STORAGE_AUTH_TOKEN_D7F4EB,
        &params::STATIC_OBJECTS_EXTERNAL_STORAGE_URL_5442C9,
        &params::AUTHORIZED_KEYS_ENABLED_CCFBE7,
        &params::AUTO_DEVOPS_ENABLED_FA598D,
        &params::AUTO_DEVOPS_DOMAIN_591A6B,
        &params::ALLOW_BYPASS_PLACEHOLDER_CONFIRMATION_4C050B,
        &params::CI_DELETE_PIPELINES_IN_SECONDS_LIMIT_HUMAN_READABLE_2CE269,
        &params::CONTAINER_EXPIRATION_POLICIES_ENABLE_HISTORIC_ENTRIES_9C73D5,
        &params::CONTAINER_REGISTRY_EXPIRATION_POLICIES_CACHING_929C33,
        &params::DEFAULT_BRANCH_NAME_ED9603,
        &params::DEFAULT_PREFERRED_LANGUAGE_F4C353,
        &params::DEFAULT_SYNTAX_HIGHLIGHTING_THEME_205DA3,
        &params::DEFAULT_DARK_SYNTAX_HIGHLIGHTING_THEME_0703D7,
        &params::DELETE_INACTIVE_PROJECTS_A06F57,
        &params::DELETION_ADJOURNED_PERIOD_9D15DD,
        &params::DENY_ALL_REQUESTS_EXCEPT_ALLOWED_674FDB,
        &params::DISABLE_PASSWORD_AUTHENTICATION_FOR_USERS_WITH_SSO_IDENTITIES_729903,
        &params::ROOT_MOVED_PERMANENTLY_REDIRECTION_195657,
        &params::DOMAIN_DENYLIST_RAW_080FE3,
        &params::DOMAIN_ALLOWLIST_RAW_0ECF9B,
        &params::OUTBOUND_LOCAL_REQUESTS_ALLOWLIST_RAW_9ED43B,
        &params::ENFORCE_CI_INBOUND_JOB_TOKEN_SCOPE_ENABLED_55C793,
        &params::ENFORCE_EMAIL_SUBADDRESS_RESTRICTIONS_59C2B3,
        &params::REQUIRE_EMAIL_VERIFICATION_ON_ACCOUNT_LOCKED_308C6B,
        &params::ENFORCE_TERMS_FFC583,
        &params::ERROR_TRACKING_ENABLED_9F0BE3,
        &params::ERROR_TRACKING_API_URL_F85B9F,
        &params::EXTERNAL_PIPELINE_VALIDATION_SERVICE_TIMEOUT_3C66DB,
        &params::EXTERNAL_PIPELINE_VALIDATION_SERVICE_TOKEN_89CD93,
        &params::EXTERNAL_PIPELINE_VALIDATION_SERVICE_URL_53E073,
        &params::FAILED_LOGIN_ATTEMPTS_UNLOCK_PERIOD_IN_MINUTES_066B83,
        &params::FIRST_DAY_OF_WEEK_1A5163,
        &params::FORCE_PAGES_ACCESS_CONTROL_852C57,
        &params::HASHED_STORAGE_ENABLED_9DB24B,
        &params::HIDE_THIRD_PARTY_OFFERS_CCBF0D,
        &params::INACTIVE_RESOURCE_ACCESS_TOKENS_DELETE_AFTER_DAYS_A6ED05,
        &params::INACTIVE_PROJECTS_DELETE_AFTER_MONTHS_805425,
        &params::INACTIVE_PROJECTS_MIN_SIZE_MB_28AA49,
        &params::INACTIVE_PROJECTS_SEND_WARNING_EMAIL_AFTER_MONTHS_D262D3,
        &params::INCLUDE_OPTIONAL_METRICS_IN_SERVICE_PING_141577,
        &params::JIRA_CONNECT_ADDITIONAL_AUDIENCE_URL_8E51EF,
        &params::MATH_RENDERING_LIMITS_ENABLED_3E6A07,
        &params::MAX_ARTIFACTS_CONTENT_INCLUDE_SIZE_A48553,
        &params::MAX_HTTP_DECOMPRESSED_SIZE_CAA753,
        &params::MAX_HTTP_RESPONSE_SIZE_LIMIT_4C02CB,
        &params::MAX_HTTP_RESPONSE_JSON_DEPTH_D6688B,
        &params::MAX_HTTP_RESPONSE_JSON_STRUCTURAL_CHARS_DF32F3,
        &params::MAX_HTTP_RESPONSE_XML_STRUCTURAL_CHARS_C129E7,
        &params::MAX_HTTP_RESPONSE_CSV_STRUCTURAL_CHARS_B465BF,
        &params::MAX_LOGIN_ATTEMPTS_1D6BA3,
        &params::MAX_YAML_SIZE_BYTES_A76DAF,
        &params::MAX_YAML_DEPTH_38C433,
        &params::MINIMUM_PASSWORD_LENGTH_C0655D,
        &params::MIRROR_AVAILABLE_BEF2D3,
        &params::NOTIFY_ON_UNKNOWN_SIGN_IN_A77837,
        &params::ORGANIZATION_CLUSTER_AGENT_AUTHORIZATION_ENABLED_27CEBB,
        &params::PAGES_DOMAIN_VERIFICATION_ENABLED_0C8F29,
        &params::PAGES_UNIQUE_DOMAIN_DEFAULT_ENABLED_00B959,
        &params::INSTANCE_TOKEN_PREFIX_21F66B,
        &params::KROKI_FORMATS_CA134D,
        &params::KROKI_DIAGRAM_PROXY_ENABLED_BEFE59,
        &params::PLANTUML_DIAGRAM_PROXY_ENABLED_210D33,
        &params::PAGES_EXTRA_DEPLOYMENTS_DEFAULT_EXPIRY_SECONDS_F306FF,
        &params::RECEIVE_MAX_INPUT_SIZE_E08B87,
        &params::REQUIRE_ADMIN_TWO_FACTOR_AUTHENTICATION_95B61D,
        &params::REMEMBER_ME_ENABLED_74F52F,
        &params::SIGN_IN_RESTRICTIONS_389F03,
        &params::SILENT_MODE_ENABLED_61C2E9,
        &params::SPAM_CHECK_API_KEY_2AABD7,
        &params::TERMS_97A7A9,
        &params::THROTTLE_AUTHENTICATED_API_ENABLED_AC37AB,
        &params::THROTTLE_AUTHENTICATED_API_PERIOD_IN_SECONDS_ACE5B7,
        &params::THROTTLE_AUTHENTICATED_API_REQUESTS_PER_PERIOD_575533,
        &params::THROTTLE_AUTHENTICATED_GIT_HTTP_ENABLED_7C08C3,
        &params::THROTTLE_AUTHENTICATED_GIT_HTTP_PERIOD_IN_SECONDS_C04B0F,
        &params::THROTTLE_AUTHENTICATED_GIT_HTTP_REQUESTS_PER_PERIOD_25E459,
        &params::THROTTLE_AUTHENTICATED_GIT_LFS_ENABLED_68430B,
        &params::THROTTLE_AUTHENTICATED_GIT_LFS_PERIOD_IN_SECONDS_6765EF,
        &params::THROTTLE_AUTHENTICATED_GIT_LFS_REQUESTS_PER_PERIOD_2400A3,
        &params::THROTTLE_AUTHENTICATED_WEB_ENABLED_18CD4F,
        &params::THROTTLE_AUTHENTICATED_WEB_PERIOD_IN_SECONDS_1569FB,
        &params::THROTTLE_AUTHENTICATED_WEB_REQUESTS_PER_PERIOD_51008B,
        &params::THROTTLE_AUTHENTICATED_PACKAGES_API_ENABLED_7D3219,
        &params::THROTTLE_AUTHENTICATED_PACKAGES_API_PERIOD_IN_SECONDS_E1A6ED,
        &params::THROTTLE_AUTHENTICATED_PACKAGES_API_REQUESTS_PER_PERIOD_0985B3,
        &params::THROTTLE_AUTHENTICATED_FILES_API_ENABLED_7B9E73,
        &params::THROTTLE_AUTHENTICATED_FILES_API_PERIOD_IN_SECONDS_5E671B,
        &params::THROTTLE_AUTHENTICATED_FILES_API_REQUESTS_PER_PERIOD_78D9C3,
        &params::THROTTLE_AUTHENTICATED_DEPRECATED_API_ENABLED_422A05,
        &params::THROTTLE_AUTHENTICATED_DEPRECATED_API_PERIOD_IN_SECONDS_AFDA39,
        &params::THROTTLE_AUTHENTICATED_DEPRECATED_API_REQUESTS_PER_PERIOD_4B8BEB,
        &params::THROTTLE_UNAUTHENTICATED_API_ENABLED_7C56A7,
        &params::THROTTLE_UNAUTHENTICATED_API_PERIOD_IN_SECONDS_9D4433,
        &params::THROTTLE_UNAUTHENTICATED_API_REQUESTS_PER_PERIOD_12240F,
        &params::THROTTLE_UNAUTHENTICATED_ENABLED_F26077,
        &params::THROTTLE_UNAUTHENTICATED_PERIOD_IN_SECONDS_8ACC43,
        &params::THROTTLE_UNAUTHENTICATED_REQUESTS_PER_PERIOD_248353,
        &params::THROTTLE_UNAUTHENTICATED_PACKAGES_API_ENABLED_CCDFD3,
        &params::THROTTLE_UNAUTHENTICATED_PACKAGES_API_PERIOD_IN_SECONDS_E6C477,
        &params::THROTTLE_UNAUTHENTICATED_PACKAGES_API_REQUESTS_PER_PERIOD_9FAD8D,
        &params::THROTTLE_UNAUTHENTICATED_FILES_API_ENABLED_28E023,
        &params::THROTTLE_UNAUTHENTICATED_FILES_API_PERIOD_IN_SECONDS_16D19B,
        &params::THROTTLE_UNAUTHENTICATED_FILES_API_REQUESTS_PER_PERIOD_A7C433,
        &params::THROTTLE_UNAUTHENTICATED_GIT_HTTP_ENABLED_3F887D,
        &params::THROTTLE_UNAUTHENTICATED_GIT_HTTP_PERIOD_IN_SECONDS_5924E1,
        &params::THROTTLE_UNAUTHENTICATED_GIT_HTTP_REQUESTS_PER_PERIOD_3E2933,
        &params::THROTTLE_UNAUTHENTICATED_DEPRECATED_API_ENABLED_E9E433,
        &params::THROTTLE_UNAUTHENTICATED_DEPRECATED_API_PERIOD_IN_SECONDS_2D0457,
        &params::THROTTLE_UNAUTHENTICATED_DEPRECATED_API_REQUESTS_PER_PERIOD_157AA1,
        &params::THROTTLE_PROTECTED_PATHS_ENABLED_88F303,
        &params::THROTTLE_PROTECTED_PATHS_PERIOD_IN_SECONDS_E0D473,
        &params::THROTTLE_PROTECTED_PATHS_REQUESTS_PER_PERIOD_317F77,
        &params::TOP_LEVEL_GROUP_CREATION_ENABLED_2CB1A3,
        &params::PROTECTED_PATHS_RAW_CFF1E3,
        &params::PROTECTED_PATHS_FOR_GET_REQUEST_RAW_80F569,
        &params::TIME_TRACKING_LIMIT_TO_HOURS_C2A5A3,
        &params::UPDATE_RUNNER_VERSIONS_ENABLED_D9FED3,
        &params::UNIQUE_IPS_LIMIT_ENABLED_7CE3FB,
        &params::UNIQUE_IPS_LIMIT_PER_USER_CF7027,
        &params::UNIQUE_IPS_LIMIT_TIME_WINDOW_04340B,
        &params::USAGE_PING_GENERATION_ENABLED_6A6CB1,
        &params::USAGE_PING_FEATURES_ENABLED_152113,
        &params::USE_CLICKHOUSE_FOR_ANALYTICS_D9AB27,
        &params::USER_DEFAULT_EXTERNAL_41E6BD,
        &params::USER_SHOW_ADD_SSH_KEY_MESSAGE_73B9BB,
        &params::USER_DEFAULT_INTERNAL_REGEX_2611C9,
        &params::USER_OAUTH_APPLICATIONS_5F3225,
        &params::VERSION_CHECK_ENABLED_165CB9,
        &params::DIFF_MAX_PATCH_BYTES_C0388F,
        &params::DIFF_MAX_FILES_103123,
        &params::DIFF_MAX_LINES_2C0F1B,
        &params::DIFF_MAX_VERSIONS_8DECC3,
        &params::DIFF_MAX_COMMITS_E7910B,
        &params::COMMIT_EMAIL_HOSTNAME_0D3133,
        &params::PROTECTED_CI_VARIABLES_BE22D3,
        &params::SNOWPLOW_DATABASE_COLLECTOR_HOSTNAME_C9610F,
        &params::GITLAB_PRODUCT_USAGE_DATA_ENABLED_0AAFA3,
        &params::CUSTOM_HTTP_CLONE_URL_ROOT_DAD543,
        &params::SNIPPET_SIZE_LIMIT_C9E9DB,
        &params::EMAIL_RESTRICTIONS_ENABLED_A5241B,
        &params::EMAIL_RESTRICTIONS_050233,
        &params::NOTES_CREATE_LIMIT_1F7313,
        &params::NOTES_CREATE_LIMIT_ALLOWLIST_RAW_937393,
        &params::MEMBERS_DELETE_LIMIT_545DBB,
        &params::PROJECT_IMPORT_LIMIT_122667,
        &params::PROJECT_EXPORT_LIMIT_51AAF7,
        &params::PROJECT_DOWNLOAD_EXPORT_LIMIT_4904C9,
        &params::GROUP_IMPORT_LIMIT_2B5EE7,
        &params::GROUP_EXPORT_LIMIT_C51103,
        &params::GROUP_DOWNLOAD_EXPORT_LIMIT_568B5D,
        &params::CONTAINER_REGISTRY_DELETE_TAGS_SERVICE_TIMEOUT_8BD877,
        &params::RATE_LIMITING_RESPONSE_TEXT_117323,
        &params::PACKAGE_REGISTRY_ALLOW_ANYONE_TO_PULL_OPTION_122D3F,
        &params::PACKAGE_REGISTRY_CLEANUP_POLICIES_WORKER_CAPACITY_0AB003,
        &params::CONTAINER_REGISTRY_EXPIRATION_POLICIES_WORKER_CAPACITY_CEB8CB,
        &params::CONTAINER_REGISTRY_CLEANUP_TAGS_SERVICE_MAX_LIST_SIZE_70FE93,
        &params::KEEP_LATEST_ARTIFACT_2C6D23,
        &params::RESOURCE_ACCESS_TOKEN_NOTIFY_INHERITED_EA40F3,
        &params::LOCK_RESOURCE_ACCESS_TOKEN_NOTIFY_INHERITED_7226D3,
        &params::SENTRY_ENABLED_F49EBB,
        &params::SENTRY_DSN_9897E7,
        &params::SENTRY_CLIENTSIDE_DSN_7CB583,
        &params::SENTRY_ENVIRONMENT_8D9307,
        &params::SENTRY_CLIENTSIDE_TRACES_SAMPLE_RATE_06ABB7,
        &params::SIDEKIQ_JOB_LIMITER_MODE_E271EF,
        &params::SIDEKIQ_JOB_LIMITER_COMPRESSION_THRESHOLD_BYTES_31F23F,
        &params::SIDEKIQ_JOB_LIMITER_LIMIT_BYTES_0FFF29,
        &params::SEARCH_RATE_LIMIT_B894C5,
        &params::SEARCH_RATE_LIMIT_UNAUTHENTICATED_FC6473,
        &params::SEARCH_RATE_LIMIT_ALLOWLIST_RAW_B24C5F,
        &params::USERS_GET_BY_ID_LIMIT_ALLOWLIST_RAW_FB68E3,
        &params::INVITATION_FLOW_ENFORCEMENT_9BB1E9,
        &params::CAN_CREATE_GROUP_94A0EF,
        &params::CAN_CREATE_ORGANIZATION_2B0F39,
        &params::RELATION_EXPORT_BATCH_SIZE_E8A8AF,
        &params::BULK_IMPORT_MAX_DOWNLOAD_FILE_SIZE_8B0F6F,
        &params::SILENT_ADMIN_EXPORTS_ENABLED_421BE3,
        &params::ALLOW_CONTRIBUTION_MAPPING_TO_ADMINS_20BECF,
        &params::ALLOW_S3_COMPATIBLE_STORAGE_FOR_OFFLINE_TRANSFER_912FAF,
        &params::USER_DEFAULTS_TO_PRIVATE_PROFILE_9F3497,
        &params::DEACTIVATION_EMAIL_ADDITIONAL_TEXT_057AA3,
        &params::PROJECTS_API_RATE_LIMIT_UNAUTHENTICATED_28E029,
        &params::GROUP_API_LIMIT_1E4C97,
        &params::GROUP_ARCHIVE_UNARCHIVE_API_LIMIT_D36CE5,
        &params::GROUP_INVITED_GROUPS_API_LIMIT_B310C7,
        &params::GROUP_SHARED_GROUPS_API_LIMIT_BD0979,
        &params::GROUP_PROJECTS_API_LIMIT_9AE503,
        &params::GROUPS_API_LIMIT_B6DF7B,
        &params::PROJECT_API_LIMIT_D57673,
        &params::PROJECT_INVITED_GROUPS_API_LIMIT_480B1B,
        &params::PROJECTS_API_LIMIT_E016BB,
        &params::PROJECT_MEMBERS_API_LIMIT_0CB4F3,
        &params::CREATE_ORGANIZATION_API_LIMIT_AA1585,
        &params::USER_CONTRIBUTED_PROJECTS_API_LIMIT_AEA0D5,
        &params::USER_PROJECTS_API_LIMIT_62A651,
        &params::USER_STARRED_PROJECTS_API_LIMIT_CD3F51,
        &params::USERS_API_LIMIT_FOLLOWERS_E6C2B1,
        &params::USERS_API_LIMIT_FOLLOWING_DD0CA1,
        &params::USERS_API_LIMIT_STATUS_FBAF2B,
        &params::USERS_API_LIMIT_SSH_KEYS_81BFB7,
        &params::USERS_API_LIMIT_SSH_KEY_452773,
        &params::USERS_API_LIMIT_GPG_KEYS_DE49FF,
        &params::USERS_API_LIMIT_GPG_KEY_5BC3CB,
        &params::GITLAB_DEDICATED_INSTANCE_6553DD,
        &params::GITLAB_ENVIRONMENT_TOOLKIT_INSTANCE_8F3B33,
        &params::ALLOW_ACCOUNT_DELETION_0BA86F,
        &params::GITLAB_SHELL_OPERATION_LIMIT_760D3F,
        &params::CI_MAX_TOTAL_YAML_SIZE_BYTES_B6F2BB,
        &params::ALLOW_PROJECT_CREATION_FOR_GUEST_AND_BELOW_B11013,
        &params::ASCIIDOC_MAX_INCLUDES_17C96B,
        &params::OBSERVABILITY_BACKEND_SSL_VERIFICATION_ENABLED_27ECB3,
        &params::GLOBAL_SEARCH_SNIPPET_TITLES_ENABLED_4E2F33,
        &params::GLOBAL_SEARCH_USERS_ENABLED_184721,
        &params::GLOBAL_SEARCH_WORK_ITEMS_ENABLED_7D312F,
        &params::GLOBAL_SEARCH_MERGE_REQUESTS_ENABLED_2690FB,
        &params::GLOBAL_SEARCH_BLOCK_ANONYMOUS_SEARCHES_ENABLED_560E97,
        &params::VSCODE_EXTENSION_MARKETPLACE_ENABLED_C851EB,
        &params::VSCODE_EXTENSION_MARKETPLACE_EXTENSION_HOST_DOMAIN_DF72A3,
        &params::VSCODE_EXTENSION_MARKETPLACE_SINGLE_ORIGIN_FALLBACK_ENABLED_6898C1,
        &params::REINDEXING_MINIMUM_INDEX_SIZE_F2BD79,
        &params::REINDEXING_MINIMUM_RELATIVE_BLOAT_SIZE_92B713,
        &params::ANONYMOUS_SEARCHES_ALLOWED_F48E5B,
        &params::DEFAULT_SEARCH_SCOPE_5209DB,
        &params::DELAY_USER_ACCOUNT_SELF_DELETION_D3341F,
        &params::RUNNER_JOBS_REQUEST_API_LIMIT_E4D56B,
        &params::RUNNER_JOBS_PATCH_TRACE_API_LIMIT_D0C2DD,
        &params::RUNNER_JOBS_ENDPOINTS_API_LIMIT_B6FDAD,
        &params::BACKGROUND_OPERATIONS_MAX_JOBS_0EF1EF,
        &params::ENFORCE_GRANULAR_TOKENS_258733,
        &params::GRANULAR_TOKENS_ENFORCED_AFTER_CBBFA3,
        &params::DEACTIVATE_DORMANT_USERS_1992FF,
        &params::DEACTIVATE_DORMANT_USERS_PERIOD_3FF699,
        &params::NUGET_SKIP_METADATA_URL_VALIDATION_A1847B,
        &params::HELM_MAX_PACKAGES_COUNT_D14591,
        &params::MCP_SERVER_ENABLED_0F734B,
        &params::ALLOW_ALL_INTEGRATIONS_3B9377,
        &params::ALLOWED_INTEGRATIONS_266933,
        &params::ALLOW_GROUP_OWNERS_TO_MANAGE_LDAP_6C0A9B,
        &params::AUTOMATIC_PURCHASED_STORAGE_ALLOCATION_5F4133,
        &params::CHECK_NAMESPACE_PLAN_516DF3,
        &params::CI_CD_CATALOG_PROJECTS_ALLOWLIST_CFB61B,
        &params::CI_CD_CATALOG_PROJECTS_ALLOWLIST_RAW_FC54B3,
        &params::DUO_CHAT_EXPIRATION_COLUMN_7FED4B,
        &params::DUO_CHAT_EXPIRATION_DAYS_1A3117,
        &params::ELASTICSEARCH_AWS_ROLE_ARN_F49523,
        &params::ELASTICSEARCH_CLIENT_ADAPTER_8DB36F,
        &params::ELASTICSEARCH_CLIENT_REQUEST_TIMEOUT_F80DBB,
        &params::ELASTICSEARCH_INDEXED_FIELD_LENGTH_LIMIT_49ACF7,
        &params::ELASTICSEARCH_INDEXED_FILE_SIZE_LIMIT_KB_5C789F,
        &params::ELASTICSEARCH_INDEXING_TIMEOUT_MINUTES_782F7B,
        &params::ELASTICSEARCH_REQUEUE_WORKERS_3362EB,
        &params::ELASTICSEARCH_WORKER_NUMBER_OF_SHARDS_E6F733,
        &params::ELASTICSEARCH_MAX_BULK_CONCURRENCY_D20453,
        &params::ELASTICSEARCH_MAX_BULK_SIZE_MB_02520B,
        &params::ELASTICSEARCH_MAX_CODE_INDEXING_CONCURRENCY_06A8A1,
        &params::ELASTICSEARCH_RETRY_ON_FAILURE_0630E3,
        &params::ELASTICSEARCH_REPLICAS_0DBCC3,
        &params::ELASTICSEARCH_SHARDS_14720B,
        &params::ELASTICSEARCH_ANALYZERS_SMARTCN_ENABLED_B5565B,
        &params::ELASTICSEARCH_ANALYZERS_SMARTCN_SEARCH_0CB57B,
        &params::ELASTICSEARCH_ANALYZERS_KUROMOJI_ENABLED_BB193B,
        &params::ELASTICSEARCH_ANALYZERS_KUROMOJI_SEARCH_3375A1,
        &params::ELASTICSEARCH_CODE_SCOPE_E0009B,
        &params::ENFORCE_NAMESPACE_STORAGE_LIMIT_CF27D7,
        &params::GEO_NODE_ALLOWED_IPS_23FE5F,
        &params::GEO_STATUS_TIMEOUT_BA0EA3,
        &params::INSTANCE_LEVEL_AI_BETA_FEATURES_ENABLED_079A5B,
        &params::LOCK_MEMBERSHIPS_TO_LDAP_DD16FF,
        &params::LOCK_MEMBERSHIPS_TO_SAML_840FA7,
        &params::LOCK_MODEL_PROMPT_CACHE_ENABLED_1AFF25,
        &params::MAX_PERSONAL_ACCESS_TOKEN_LIFETIME_1EE5C3,
        &params::MAX_SSH_KEY_LIFETIME_F01ACF,
        &params::MODEL_PROMPT_CACHE_ENABLED_031DE7,
        &params::SEARCH_MAX_SHARD_SIZE_GB_F25CB3,
        &params::SEARCH_MAX_DOCS_DENOMINATOR_13A133,
        &params::SEARCH_MIN_DOCS_BEFORE_ROLLOVER_3385B1,
        &params::SECRET_DETECTION_TOKEN_REVOCATION_TOKEN_3E7C61,
        &params::SHARED_RUNNERS_MINUTES_21B997,
        &params::THROTTLE_INCIDENT_MANAGEMENT_NOTIFICATION_ENABLED_FAAAF1,
        &params::THROTTLE_INCIDENT_MANAGEMENT_NOTIFICATION_PER_PERIOD_BFB11B,
        &params::THROTTLE_INCIDENT_MANAGEMENT_NOTIFICATION_PERIOD_IN_SECONDS_3E3D0D,
        &params::PACKAGE_METADATA_PURL_TYPES_BBC233,
        &params::PRODUCT_ANALYTICS_ENABLED_68159B,
        &params::PRODUCT_ANALYTICS_DATA_COLLECTOR_HOST_4E325F,
        &params::PRODUCT_ANALYTICS_CONFIGURATOR_CONNECTION_STRING_7C75B7,
        &params::CUBE_API_BASE_URL_C2FE3B,
        &params::CUBE_API_KEY_92EE4B,
        &params::SECURITY_APPROVAL_POLICIES_LIMIT_2BF21B,
        &params::DUO_AVAILABILITY_625553,
        &params::DUO_AGENT_PLATFORM_ENABLED_267013,
        &params::DUO_CLI_ENABLED_335141,
        &params::DUO_REMOTE_FLOWS_AVAILABILITY_882B8D,
        &params::DUO_FOUNDATIONAL_FLOWS_ENABLED_096CD7,
        &params::DUO_FOUNDATIONAL_FLOWS_AVAILABILITY_930F35,
        &params::DUO_CUSTOM_AGENTS_AVAILABILITY_EFCEDF,
        &params::DUO_CUSTOM_FLOWS_AVAILABILITY_F7EE1B,
        &params::DUO_EXTERNAL_AGENTS_AVAILABILITY_0693BB,
        &params::TOOL_APPROVAL_FOR_SESSION_ENABLED_6168F5,
        &params::TOOL_APPROVAL_FOR_SESSION_AVAILABILITY_6557AB,
        &params::ENABLED_EXPANDED_LOGGING_DC6DBF,
        &params::FOUNDATIONAL_AGENTS_DEFAULT_ENABLED_35281D,
        &params::FOUNDATIONAL_AGENTS_STATUSES_D2013B,
        &params::ZOEKT_INDEXING_ENABLED_4C8BD7,
        &params::ZOEKT_SEARCH_ENABLED_B0D1A7,
        &params::ZOEKT_INDEXING_PAUSED_F7C809,
        &params::ZOEKT_AUTO_INDEX_ROOT_NAMESPACE_6653F5,
        &params::ZOEKT_CACHE_RESPONSE_F546B3,
        &params::ZOEKT_CPU_TO_TASKS_RATIO_1A364F,
        &params::ZOEKT_FORCE_REINDEXING_PERCENTAGE_648D33,
        &params::ZOEKT_INDEXING_PARALLELISM_329F33,
        &params::ZOEKT_ROLLOUT_BATCH_SIZE_465AD3,
        &params::ZOEKT_LOST_NODE_THRESHOLD_22D925,
        &params::ZOEKT_INDEXING_TIMEOUT_924D83,
        &params::ZOEKT_MAXIMUM_FILES_937CA7,
        &params::ZOEKT_INDEXED_FILE_SIZE_LIMIT_F4C533,
        &params::ZOEKT_TRIGRAM_MAX_CEC755,
        &params::ZOEKT_ROLLOUT_RETRY_INTERVAL_1A5193,
        &params::ZOEKT_DEFAULT_NUMBER_OF_REPLICAS_E0C883,
        &params::ZOEKT_MAX_PROJECTS_FOR_LEGACY_SEARCH_BDFD2B,
        &params::DUO_WORKFLOW_OAUTH_APPLICATION_ID_43C0E9,
        &params::SCAN_EXECUTION_POLICIES_ACTION_LIMIT_F8DFB3,
        &params::SCAN_EXECUTION_POLICIES_SCHEDULE_LIMIT_CA6FB3,
        &params::PIPELINE_EXECUTION_POLICIES_PER_CONFIGURATION_LIMIT_27AE95,
        &params::SCAN_EXECUTION_POLICIES_PER_CONFIGURATION_LIMIT_18A023,
        &params::VULNERABILITY_MANAGEMENT_POLICIES_PER_CONFIGURATION_LIMIT_0952F3,
        &params::DEPENDENCY_FIREWALL_POLICIES_PER_CONFIGURATION_LIMIT_79F67B,
        &params::SECRET_DETECTION_SERVICE_AUTH_TOKEN_E768D9,
        &params::SECRET_DETECTION_SERVICE_URL_CFABF3,
        &params::FETCH_OBSERVABILITY_ALERTS_FROM_CLOUD_773861,
        &params::GLOBAL_SEARCH_CODE_ENABLED_7FB3D3,
        &params::GLOBAL_SEARCH_COMMITS_ENABLED_FEF1C1,
        &params::GLOBAL_SEARCH_WIKI_ENABLED_AE6DC7,
        &params::GLOBAL_SEARCH_LIMITED_INDEXING_ENABLED_699C2B,
        &params::ELASTIC_MIGRATION_WORKER_ENABLED_47B75B,
        &params::ENFORCE_PIPL_COMPLIANCE_0E5673,
        &params::DISPLAY_GITLAB_CREDITS_USER_DATA_6802D3,
        &params::PROJECT_SECRETS_LIMIT_C7DCC9,
        &params::GROUP_SECRETS_LIMIT_95338D,
        &params::SECURITY_MR_REPORT_CACHE_LIFETIME_MINUTES_77102B,
        &params::VAC_PROJECT_IDS_RAW_4B382B,
        &params::ENABLE_MEMBER_PROMOTION_MANAGEMENT_B32433,
        &params::EXTERNAL_AUTH_CLIENT_CERT_851815,
        &params::EXTERNAL_AUTH_CLIENT_KEY_F9D3BF,
        &params::EXTERNAL_AUTH_CLIENT_KEY_PASS_7E4A47,
        &params::EXTERNAL_AUTHORIZATION_SERVICE_DEFAULT_LABEL_21912B,
        &params::EXTERNAL_AUTHORIZATION_SERVICE_ENABLED_2D57DF,
        &params::EXTERNAL_AUTHORIZATION_SERVICE_TIMEOUT_07C6C3,
        &params::EXTERNAL_AUTHORIZATION_SERVICE_URL_B1012B,
        &params::ALLOW_DEPLOY_TOKENS_AND_KEYS_WITH_EXTERNAL_AUTHN_2AA9B3,
        &params::THROTTLE_UNAUTHENTICATED_WEB_ENABLED_D05383,
        &params::THROTTLE_UNAUTHENTICATED_WEB_PERIOD_IN_SECONDS_B3F377,
        &params::THROTTLE_UNAUTHENTICATED_WEB_REQUESTS_PER_PERIOD_903B4F,
        &params::MIRROR_MAX_CAPACITY_3A4E81,
        &params::MIRROR_MAX_DELAY_C2CA23,
        &params::MIRROR_CAPACITY_THRESHOLD_658137,
        &params::PASSWORD_NUMBER_REQUIRED_F8A677,
        &params::PASSWORD_SYMBOL_REQUIRED_1BAC93,
        &params::PASSWORD_UPPERCASE_REQUIRED_F1DCA3,
        &params::PASSWORD_LOWERCASE_REQUIRED_A34391,
        &params::DELETE_UNCONFIRMED_USERS_44120B,
        &params::UNCONFIRMED_USERS_DELETE_AFTER_DAYS_D4ECBB,
        &params::SECRET_PUSH_PROTECTION_AVAILABLE_A3F517,
        &params::GLOBALLY_ALLOWED_IPS_5DC863,
        &params::ALLOW_TOP_LEVEL_GROUP_OWNERS_TO_CREATE_SERVICE_ACCOUNTS_237E2D,
        &params::DEPENDENCY_SCANNING_SBOM_SCAN_API_UPLOAD_LIMIT_F81E7B,
        &params::DEPENDENCY_SCANNING_SBOM_SCAN_API_DOWNLOAD_LIMIT_648C7F,
        &params::DISABLE_INVITE_MEMBERS_A063F3,
        &params::SETTINGS_50D0BA,
    ],
    entity: Some(&entities::APPLICATION_SETTING),
    output: &outputs::OUTPUT_75366C,
    ..ActionSpec::DEFAULT
};

pub const SIDEKIQ_COMPOUND_METRICS: ActionSpec = ActionSpec {
    id: "admin.sidekiq_compound_metrics",
    tool: "gitlab_get_sidekiq_compound_metrics",
    summary: "Show Sidekiq's queues, workers and job totals together",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/sidekiq/compound_metrics" }, when: &[], build: rest::admin::handle_get_sidekiq_compound_metrics }],
    ..ActionSpec::DEFAULT
};

pub const SIDEKIQ_JOB_STATS: ActionSpec = ActionSpec {
    id: "admin.sidekiq_job_stats",
    tool: "gitlab_get_sidekiq_job_stats",
    summary: "Count processed, failed, queued and dead Sidekiq jobs",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/sidekiq/job_stats" }, when: &[], build: rest::admin::handle_get_sidekiq_job_stats }],
    ..ActionSpec::DEFAULT
};

pub const SIDEKIQ_PROCESS_METRICS: ActionSpec = ActionSpec {
    id: "admin.sidekiq_process_metrics",
    tool: "gitlab_get_sidekiq_process_metrics",
    summary: "Show the running Sidekiq processes and how busy they are",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/sidekiq/process_metrics" }, when: &[], build: rest::admin::handle_get_sidekiq_process_metrics }],
    ..ActionSpec::DEFAULT
};

pub const SIDEKIQ_QUEUE_METRICS: ActionSpec = ActionSpec {
    id: "admin.sidekiq_queue_metrics",
    tool: "gitlab_get_sidekiq_queue_metrics",
    summary: "Show each Sidekiq queue's backlog and latency",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/sidekiq/queue_metrics" }, when: &[], build: rest::admin::handle_get_sidekiq_queue_metrics }],
    ..ActionSpec::DEFAULT
};

pub const SIDEKIQ_QUEUE_PURGE: ActionSpec = ActionSpec {
    id: "admin.sidekiq_queue_purge",
    tool: "gitlab_admin_sidekiq_queue_purge",
    summary: "Drop the jobs in a Sidekiq queue that match a user, project or worker",
    note: "Give at least one filter. Repeat until the reply says completed.",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/admin/sidekiq/queues/{queue_name}" }, when: &[], build: rest::admin::handle_delete_admin_sidekiq_queues_queue_name }],
    params: &[
        &params::QUEUE_NAME_380C65,
        &params::ORGANIZATION_ID_85CF0D,
        &params::USER_0BE44B,
        &params::USER_ID_192029,
        &params::GL_USER_ID_5B6447,
        &params::SCOPED_USER_6E7593,
        &params::SCOPED_USER_ID_14A093,
        &params::PROJECT_D1C0B9,
        &params::ROOT_NAMESPACE_E12D53,
        &params::CLIENT_ID_F61ABD,
        &params::CALLER_ID_2EE811,
        &params::REMOTE_IP_A7E983,
        &params::JOB_ID_F039AB,
        &params::PIPELINE_ID_A75863,
        &params::RELATED_CLASS_50F1E7,
        &params::FEATURE_CATEGORY_2972B3,
        &params::ARTIFACT_SIZE_219C33,
        &params::ARTIFACT_USED_CDN_A226FB,
        &params::ARTIFACTS_DEPENDENCIES_SIZE_042E69,
        &params::ARTIFACTS_DEPENDENCIES_COUNT_0DD58F,
        &params::ROOT_CALLER_ID_EEC813,
        &params::MERGE_ACTION_STATUS_013E1B,
        &params::BULK_IMPORT_ENTITY_ID_24E603,
        &params::SIDEKIQ_DESTINATION_SHARD_REDIS_BA3B03,
        &params::KUBERNETES_AGENT_ID_0C16F3,
        &params::SUBSCRIPTION_PLAN_5D53F9,
        &params::AI_RESOURCE_6AB545,
        &params::POLICY_SYNC_CONFIG_ID_BB9371,
        &params::WORKER_CLASS_46E3EF,
    ],
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_ADD: ActionSpec = ActionSpec {
    id: "admin.system_hook_add",
    tool: "gitlab_add_system_hook",
    summary: "Add a system hook that reports events from the whole instance",
    reply: ReplyShape::Wrapped("hook"),
    next: &["admin.system_hook_get", "admin.system_hook_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/hooks" }, when: &[], build: rest::admin::handle_post_hooks }],
    params: &[
        &params::URL_1B6D32,
        &params::NAME_5B4DEF,
        &params::DESCRIPTION_128E37,
        &params::TOKEN_112545,
        &params::SIGNING_TOKEN_4CEC39,
        &params::PUSH_EVENTS_0208D9,
        &params::TAG_PUSH_EVENTS_CD9873,
        &params::MERGE_REQUESTS_EVENTS_E4E00F,
        &params::REPOSITORY_UPDATE_EVENTS_2BA561,
        &params::ENABLE_SSL_VERIFICATION_95DFA5,
        &params::PUSH_EVENTS_BRANCH_FILTER_373A47,
        &params::BRANCH_FILTER_STRATEGY_C5EF1A,
        &params::CUSTOM_WEBHOOK_TEMPLATE_F0E54B,
        &params::URL_VARIABLES_9097AA,
        &params::CUSTOM_HEADERS_15C9A9,
    ],
    entity: Some(&entities::HOOK),
    output: &outputs::OUTPUT_14C601,
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_CUSTOM_HEADER_DELETE: ActionSpec = ActionSpec {
    id: "admin.system_hook_custom_header_delete",
    tool: "gitlab_admin_system_hook_custom_header_delete",
    summary: "Stop a system hook from sending an HTTP header",
    rank: 0,
    idempotent: true,
    next: &["admin.system_hook_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/hooks/{id}/custom_headers/{key}" }, when: &[], build: rest::admin::handle_delete_hooks_hook_id_custom_headers_key }],
    params: &[
        &params::ID_C8DEA5,
        &params::KEY_476764,
    ],
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_CUSTOM_HEADER_SET: ActionSpec = ActionSpec {
    id: "admin.system_hook_custom_header_set",
    tool: "gitlab_admin_system_hook_custom_header_set",
    summary: "Set an HTTP header that a system hook sends",
    rank: 0,
    idempotent: true,
    next: &["admin.system_hook_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/hooks/{id}/custom_headers/{key}" }, when: &[], build: rest::admin::handle_put_hooks_hook_id_custom_headers_key }],
    params: &[
        &params::ID_C8DEA5,
        &params::KEY_476764,
        &params::VALUE_617E52,
    ],
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_DELETE: ActionSpec = ActionSpec {
    id: "admin.system_hook_delete",
    tool: "gitlab_delete_system_hook",
    summary: "Delete a system hook",
    idempotent: true,
    next: &["admin.system_hook_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/hooks/{id}" }, when: &[], build: rest::admin::handle_delete_hooks_hook_id }],
    params: &[&params::ID_C8DEA5],
    entity: Some(&entities::HOOK),
    output: &outputs::OUTPUT_14C601,
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_DELETE_URL_VARIABLE: ActionSpec = ActionSpec {
    id: "admin.system_hook_delete_url_variable",
    tool: "gitlab_delete_system_hook_url_variable",
    summary: "Remove a masked variable from a system hook's URL",
    rank: 0,
    idempotent: true,
    next: &["admin.system_hook_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/hooks/{id}/url_variables/{key}" }, when: &[], build: rest::admin::handle_delete_hooks_hook_id_url_variables_key }],
    params: &[
        &params::ID_C8DEA5,
        &params::KEY_476764,
    ],
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_EDIT: ActionSpec = ActionSpec {
    id: "admin.system_hook_edit",
    tool: "gitlab_edit_system_hook",
    summary: "Change a system hook's URL, secret or triggers",
    idempotent: true,
    reply: ReplyShape::Wrapped("hook"),
    next: &["admin.system_hook_get", "admin.system_hook_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/hooks/{id}" }, when: &[], build: rest::admin::handle_put_hooks_hook_id }],
    params: &[
        &params::ID_C8DEA5,
        &params::URL_7CD3C1,
        &params::NAME_5B4DEF,
        &params::DESCRIPTION_128E37,
        &params::TOKEN_112545,
        &params::SIGNING_TOKEN_4CEC39,
        &params::PUSH_EVENTS_0208D9,
        &params::TAG_PUSH_EVENTS_CD9873,
        &params::MERGE_REQUESTS_EVENTS_E4E00F,
        &params::REPOSITORY_UPDATE_EVENTS_2BA561,
        &params::ENABLE_SSL_VERIFICATION_95DFA5,
        &params::PUSH_EVENTS_BRANCH_FILTER_373A47,
        &params::BRANCH_FILTER_STRATEGY_C5EF1A,
        &params::CUSTOM_WEBHOOK_TEMPLATE_F0E54B,
        &params::URL_VARIABLES_9097AA,
        &params::CUSTOM_HEADERS_15C9A9,
    ],
    entity: Some(&entities::HOOK),
    output: &outputs::OUTPUT_14C601,
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_GET: ActionSpec = ActionSpec {
    id: "admin.system_hook_get",
    tool: "gitlab_get_system_hook",
    summary: "Show one system hook and its triggers",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("hook"),
    next: &["admin.system_hook_edit"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/hooks/{id}" }, when: &[], build: rest::admin::handle_get_hooks_hook_id }],
    params: &[&params::ID_C8DEA5],
    entity: Some(&entities::HOOK),
    output: &outputs::OUTPUT_14C601,
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_LIST: ActionSpec = ActionSpec {
    id: "admin.system_hook_list",
    tool: "gitlab_list_system_hooks",
    summary: "List the instance's system hooks",
    idempotent: true,
    reply: ReplyShape::List("hooks"),
    next: &["admin.system_hook_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/hooks" }, when: &[], build: rest::admin::handle_get_hooks }],
    params: &[
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    entity: Some(&entities::HOOK),
    output: &outputs::OUTPUT_14C601,
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_SET_URL_VARIABLE: ActionSpec = ActionSpec {
    id: "admin.system_hook_set_url_variable",
    tool: "gitlab_set_system_hook_url_variable",
    summary: "Set a masked variable in a system hook's URL",
    rank: 0,
    idempotent: true,
    next: &["admin.system_hook_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/hooks/{id}/url_variables/{key}" }, when: &[], build: rest::admin::handle_put_hooks_hook_id_url_variables_key }],
    params: &[
        &params::ID_C8DEA5,
        &params::KEY_476764,
        &params::VALUE_617E52,
    ],
    ..ActionSpec::DEFAULT
};

pub const SYSTEM_HOOK_TEST: ActionSpec = ActionSpec {
    id: "admin.system_hook_test",
    tool: "gitlab_test_system_hook",
    summary: "Send a sample event to a system hook",
    reply: ReplyShape::Wrapped("event"),
    next: &["admin.system_hook_get", "admin.system_hook_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/hooks/{id}" }, when: &[], build: rest::admin::handle_post_hooks_hook_id }],
    params: &[&params::ID_C8DEA5],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_PROTECTION_RULE_LIST: ActionSpec = ActionSpec {
    id: "admin.terraform_protection_rule_list",
    tool: "gitlab_admin_terraform_protection_rule_list",
    summary: "List the rules on who may write a project's Terraform states",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::List("rules"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/terraform/state_protection_rules" }, when: &[], build: rest::admin::handle_get_projects_id_terraform_state_protection_rules }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_000CEB,
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_DELETE: ActionSpec = ActionSpec {
    id: "admin.terraform_state_delete",
    tool: "gitlab_delete_terraform_state",
    summary: "Delete a project's Terraform state with all its versions",
    idempotent: true,
    next: &["admin.terraform_state_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/terraform/state/{name}" }, when: &[], build: rest::admin::handle_delete_projects_id_terraform_state_name }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_D3CD78,
    ],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_DOWNLOAD: ActionSpec = ActionSpec {
    id: "admin.terraform_state_download",
    tool: "gitlab_admin_terraform_state_download",
    summary: "Save the current Terraform state of a project to a local file",
    idempotent: true,
    reply: ReplyShape::Content("content"),
    next: &["admin.terraform_state_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/terraform/state/{name}" }, when: &[], build: rest::admin::handle_get_projects_id_terraform_state_name }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_D3CD78,
        &params::OUTPUT_PATH_6908CA,
        &params::OVERWRITE_F2AA47,
    ],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_GET: ActionSpec = ActionSpec {
    id: "admin.terraform_state_get",
    tool: "gitlab_get_terraform_state",
    summary: "See the lock and latest version of one Terraform state",
    idempotent: true,
    next: &["admin.terraform_state_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Graphql { operation: "TerraformStateGet", data: "project.terraformState" }, when: &[], build: graphql::terraform_state_get::handle }],
    params: &[
        &params::PROJECT_PATH_E20D0E,
        &params::NAME_F46C0E,
    ],
    entity: Some(&entities::TERRAFORM_STATE_SUMMARY),
    output: &outputs::OUTPUT_F1D19E,
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_LIST: ActionSpec = ActionSpec {
    id: "admin.terraform_state_list",
    tool: "gitlab_list_terraform_states",
    summary: "List a project's Terraform states and who has them locked",
    idempotent: true,
    reply: ReplyShape::List("states"),
    next: &["admin.terraform_state_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Graphql { operation: "TerraformStateList", data: "project.terraformStates" }, when: &[], build: graphql::terraform_state_list::handle }],
    params: &[
        &params::PROJECT_PATH_E20D0E,
        &params::FIRST_3FA2F7,
        &params::AFTER_E0AE83,
    ],
    entity: Some(&entities::TERRAFORM_STATE_SUMMARY),
    output: &outputs::OUTPUT_F1D19E,
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_LOCK: ActionSpec = ActionSpec {
    id: "admin.terraform_state_lock",
    tool: "gitlab_lock_terraform_state",
    summary: "Lock a project's Terraform state against changes",
    fixed: &[("Operation", "\"lock\""), ("Info", "\"manual\""), ("Who", "\"gitlab-mcp-server\""), ("Version", "\"none\""), ("Created", "\"none\""), ("Path", "\"none\"")],
    next: &["admin.terraform_state_download"],
    hints: &[(409, "The state is already locked")],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/projects/{project_id}/terraform/state/{name}/lock" }, when: &[], build: rest::admin::handle_post_projects_id_terraform_state_name_lock }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_D3CD78,
        &params::LOCK_ID_597146,
    ],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_STATE_UNLOCK: ActionSpec = ActionSpec {
    id: "admin.terraform_state_unlock",
    tool: "gitlab_unlock_terraform_state",
    summary: "Unlock a project's Terraform state",
    idempotent: true,
    next: &["admin.terraform_state_download"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/terraform/state/{name}/lock" }, when: &[], build: rest::admin::handle_delete_projects_id_terraform_state_name_lock }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_D3CD78,
        &params::LOCK_ID_421C9A,
    ],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_VERSION_DELETE: ActionSpec = ActionSpec {
    id: "admin.terraform_version_delete",
    tool: "gitlab_delete_terraform_state_version",
    summary: "Delete one version of a Terraform state",
    rank: 0,
    idempotent: true,
    next: &["admin.terraform_state_download"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/projects/{project_id}/terraform/state/{name}/versions/{serial}" }, when: &[], build: rest::admin::handle_delete_projects_id_terraform_state_name_versions_serial }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_7750AD,
        &params::SERIAL_9A2908,
    ],
    ..ActionSpec::DEFAULT
};

pub const TERRAFORM_VERSION_DOWNLOAD: ActionSpec = ActionSpec {
    id: "admin.terraform_version_download",
    tool: "gitlab_admin_terraform_version_download",
    summary: "Save an earlier version of a Terraform state to a local file",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Content("content"),
    next: &["admin.terraform_state_download"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/projects/{project_id}/terraform/state/{name}/versions/{serial}" }, when: &[], build: rest::admin::handle_get_projects_id_terraform_state_name_versions_serial }],
    params: &[
        &params::PROJECT_ID_E3B7BD,
        &params::NAME_D3CD78,
        &params::SERIAL_BDCE25,
        &params::OUTPUT_PATH_6908CA,
        &params::OVERWRITE_F2AA47,
    ],
    ..ActionSpec::DEFAULT
};

pub const TOKEN_IDENTIFY: ActionSpec = ActionSpec {
    id: "admin.token_identify",
    tool: "gitlab_admin_token_identify",
    summary: "Find out what a token is and who owns it, from its value",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/admin/token" }, when: &[], build: rest::admin::handle_post_admin_token }],
    params: &[&params::TOKEN_8FEB82],
    ..ActionSpec::DEFAULT
};

pub const TOKEN_REVOKE: ActionSpec = ActionSpec {
    id: "admin.token_revoke",
    tool: "gitlab_admin_token_revoke",
    summary: "Revoke or reset any kind of token, given its value",
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/admin/token" }, when: &[], build: rest::admin::handle_delete_admin_token }],
    params: &[&params::TOKEN_8FEB82],
    ..ActionSpec::DEFAULT
};

pub const TOPIC_CREATE: ActionSpec = ActionSpec {
    id: "admin.topic_create",
    tool: "gitlab_create_topic",
    summary: "Create a project topic for the instance",
    reply: ReplyShape::Wrapped("topic"),
    next: &["admin.topic_get", "admin.topic_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/topics" }, when: &[], build: rest::admin::handle_post_topics }],
    params: &[
        &params::NAME_082467,
        &params::TITLE_29274A,
        &params::DESCRIPTION_128E37,
        &params::ORGANIZATION_ID_5B0D5D,
    ],
    output: &outputs::OUTPUT_258FBF,
    ..ActionSpec::DEFAULT
};

pub const TOPIC_DELETE: ActionSpec = ActionSpec {
    id: "admin.topic_delete",
    tool: "gitlab_delete_topic",
    summary: "Delete a topic and take it off every project",
    rank: 0,
    idempotent: true,
    next: &["admin.topic_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/topics/{topic_id}" }, when: &[], build: rest::admin::handle_delete_topics_id }],
    params: &[&params::TOPIC_ID_B4BEB0],
    ..ActionSpec::DEFAULT
};

pub const TOPIC_GET: ActionSpec = ActionSpec {
    id: "admin.topic_get",
    tool: "gitlab_get_topic",
    summary: "Show a project topic and how many projects use it",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("topic"),
    next: &["admin.topic_update"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/topics/{topic_id}" }, when: &[], build: rest::admin::handle_get_topics_id }],
    params: &[&params::TOPIC_ID_B4BEB0],
    output: &outputs::OUTPUT_258FBF,
    ..ActionSpec::DEFAULT
};

pub const TOPIC_LIST: ActionSpec = ActionSpec {
    id: "admin.topic_list",
    tool: "gitlab_list_topics",
    summary: "List or search the topics that projects are tagged with",
    idempotent: true,
    reply: ReplyShape::List("topics"),
    next: &["admin.topic_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/topics" }, when: &[], build: rest::admin::handle_get_topics }],
    params: &[
        &params::SEARCH_5A3E05,
        &params::WITHOUT_PROJECTS_762489,
        &params::ORGANIZATION_ID_5B0D5D,
        &params::PAGE_DF1E3B,
        &params::PER_PAGE_DF87C4,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_258FBF,
    ..ActionSpec::DEFAULT
};

pub const TOPIC_MERGE: ActionSpec = ActionSpec {
    id: "admin.topic_merge",
    tool: "gitlab_admin_topic_merge",
    summary: "Fold one project topic into another",
    rank: 0,
    next: &["admin.topic_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/topics/merge" }, when: &[], build: rest::admin::handle_post_topics_merge }],
    params: &[
        &params::SOURCE_TOPIC_ID_BAA74C,
        &params::TARGET_TOPIC_ID_3DC1FC,
    ],
    output: &outputs::OUTPUT_258FBF,
    ..ActionSpec::DEFAULT
};

pub const TOPIC_UPDATE: ActionSpec = ActionSpec {
    id: "admin.topic_update",
    tool: "gitlab_update_topic",
    summary: "Rename a project topic or edit its description",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Wrapped("topic"),
    next: &["admin.topic_get", "admin.topic_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/topics/{topic_id}" }, when: &[], build: rest::admin::handle_put_topics_id }],
    params: &[
        &params::TOPIC_ID_B4BEB0,
        &params::NAME_5B4DEF,
        &params::TITLE_766D07,
        &params::DESCRIPTION_128E37,
    ],
    output: &outputs::OUTPUT_258FBF,
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_METRIC_DEFINITIONS: ActionSpec = ActionSpec {
    id: "admin.usage_data_metric_definitions",
    tool: "gitlab_get_metric_definitions",
    summary: "Download the definitions of all Service Ping metrics as YAML",
    rank: 0,
    idempotent: true,
    reply: ReplyShape::Content("yaml"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/usage_data/metric_definitions" }, when: &[], build: rest::admin::handle_get_usage_data_metric_definitions }],
    params: &[
        &params::INCLUDE_PATHS_1C345B,
        &params::OUTPUT_PATH_6726DD,
        &params::OVERWRITE_F2AA47,
    ],
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_NON_SQL_METRICS: ActionSpec = ActionSpec {
    id: "admin.usage_data_non_sql_metrics",
    tool: "gitlab_get_non_sql_metrics",
    summary: "Read the Service Ping metrics that need no database query",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/usage_data/non_sql_metrics" }, when: &[], build: rest::admin::handle_get_usage_data_non_sql_metrics }],
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_QUERIES: ActionSpec = ActionSpec {
    id: "admin.usage_data_queries",
    tool: "gitlab_get_usage_queries",
    summary: "Show the SQL behind the Service Ping metrics",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/usage_data/queries" }, when: &[], build: rest::admin::handle_get_usage_data_queries }],
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_SERVICE_PING: ActionSpec = ActionSpec {
    id: "admin.usage_data_service_ping",
    tool: "gitlab_get_service_ping",
    summary: "Read the latest Service Ping usage report",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/usage_data/service_ping" }, when: &[], build: rest::admin::handle_get_usage_data_service_ping }],
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_TRACK_EVENT: ActionSpec = ActionSpec {
    id: "admin.usage_data_track_event",
    tool: "gitlab_track_event",
    summary: "Record one internal analytics event",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/usage_data/track_event" }, when: &[], build: rest::admin::handle_post_usage_data_track_event }],
    params: &[
        &params::EVENT_1009B8,
        &params::NAMESPACE_ID_BB60D2,
        &params::PROJECT_ID_344D23,
        &params::PROJECT_PATH_3D9B80,
        &params::ADDITIONAL_PROPERTIES_8ABBCF,
        &params::SEND_TO_SNOWPLOW_84137D,
    ],
    ..ActionSpec::DEFAULT
};

pub const USAGE_DATA_TRACK_EVENTS: ActionSpec = ActionSpec {
    id: "admin.usage_data_track_events",
    tool: "gitlab_track_events",
    summary: "Record up to 50 internal analytics events at once",
    rank: 0,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "POST", path: "/usage_data/track_events" }, when: &[], build: rest::admin::handle_post_usage_data_track_events }],
    params: &[&params::EVENTS_A5C148],
    ..ActionSpec::DEFAULT
};

pub const WEB_COMMIT_PUBLIC_KEY_GET: ActionSpec = ActionSpec {
    id: "admin.web_commit_public_key_get",
    tool: "gitlab_admin_web_commit_public_key_get",
    summary: "Get the public key that signs commits made in the web UI",
    rank: 0,
    idempotent: true,
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/web_commits/public_key" }, when: &[], build: rest::admin::handle_get_web_commits_public_key }],
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_NAMESPACE_ADD: ActionSpec = ActionSpec {
    id: "admin.zoekt_namespace_add",
    tool: "gitlab_admin_zoekt_namespace_add",
    summary: "Start indexing a namespace on a Zoekt node",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.zoekt_namespace_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/zoekt/shards/{node_id}/indexed_namespaces/{namespace_id}" }, when: &[], build: rest::admin::handle_put_admin_zoekt_shards_node_id_indexed_namespaces_namespace_id }],
    params: &[
        &params::NODE_ID_EEBCC5,
        &params::NAMESPACE_ID_2F8A0E,
        &params::SEARCH_B119A4,
    ],
    output: &outputs::OUTPUT_44D05C,
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_NAMESPACE_LIST: ActionSpec = ActionSpec {
    id: "admin.zoekt_namespace_list",
    tool: "gitlab_admin_zoekt_namespace_list",
    summary: "List the namespaces indexed on a Zoekt node",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("namespaces"),
    next: &["admin.zoekt_node_list"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/zoekt/shards/{node_id}/indexed_namespaces" }, when: &[], build: rest::admin::handle_get_admin_zoekt_shards_node_id_indexed_namespaces }],
    params: &[
        &params::NODE_ID_EEBCC5,
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_44D05C,
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_NAMESPACE_REMOVE: ActionSpec = ActionSpec {
    id: "admin.zoekt_namespace_remove",
    tool: "gitlab_admin_zoekt_namespace_remove",
    summary: "Stop indexing a namespace on a Zoekt node",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.zoekt_namespace_list"],
    effect: Effect::Destructive,
    routes: &[RouteSpec { target: Target::Rest { method: "DELETE", path: "/admin/zoekt/shards/{node_id}/indexed_namespaces/{namespace_id}" }, when: &[], build: rest::admin::handle_delete_admin_zoekt_shards_node_id_indexed_namespaces_namespace_id }],
    params: &[
        &params::NODE_ID_EEBCC5,
        &params::NAMESPACE_ID_2F8A0E,
    ],
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_NAMESPACE_UPDATE: ActionSpec = ActionSpec {
    id: "admin.zoekt_namespace_update",
    tool: "gitlab_admin_zoekt_namespace_update",
    summary: "Set how many Zoekt replicas a namespace has",
    rank: 0,
    tier: Tier::Premium,
    next: &["admin.zoekt_namespace_list"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PATCH", path: "/admin/zoekt/namespaces/{namespace_id}" }, when: &[], build: rest::admin::handle_patch_admin_zoekt_namespaces_id }],
    params: &[
        &params::NAMESPACE_ID_2F8A0E,
        &params::NUMBER_OF_REPLICAS_OVERRIDE_6D76BF,
    ],
    output: &outputs::OUTPUT_44D05C,
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_NODE_LIST: ActionSpec = ActionSpec {
    id: "admin.zoekt_node_list",
    tool: "gitlab_admin_zoekt_node_list",
    summary: "List the Zoekt nodes behind exact code search",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    reply: ReplyShape::List("nodes"),
    next: &["admin.metadata_get"],
    effect: Effect::Read,
    routes: &[RouteSpec { target: Target::Rest { method: "GET", path: "/admin/zoekt/shards" }, when: &[], build: rest::admin::handle_get_admin_zoekt_shards }],
    params: &[
        &params::PAGE_5A5E09,
        &params::PER_PAGE_C27711,
        &params::PAGINATION_34BA38,
        &params::PAGE_TOKEN_19503F,
        &params::CURSOR_9DCB02,
        &params::ID_AFTER_7D4FDE,
        &params::ID_BEFORE_2E430B,
        &params::ORDER_BY_543DE4,
        &params::SORT_5113CC,
    ],
    output: &outputs::OUTPUT_993361,
    ..ActionSpec::DEFAULT
};

pub const ZOEKT_PROJECT_INDEX: ActionSpec = ActionSpec {
    id: "admin.zoekt_project_index",
    tool: "gitlab_admin_zoekt_project_index",
    summary: "Reindex a project for exact code search",
    rank: 0,
    idempotent: true,
    tier: Tier::Premium,
    next: &["admin.metadata_get"],
    effect: Effect::Write,
    routes: &[RouteSpec { target: Target::Rest { method: "PUT", path: "/admin/zoekt/projects/{project_id}/index" }, when: &[], build: rest::admin::handle_put_admin_zoekt_projects_project_id_index }],
    params: &[&params::PROJECT_ID_E3B7BD],
    output: &outputs::OUTPUT_3A858C,
    ..ActionSpec::DEFAULT
};
