//! The syntax passes that the REST and GraphQL crates share.

use anyhow::Result;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::visit_mut::{self, VisitMut};
use syn::{GenericArgument, Ident, ItemStruct, LitStr, PathArguments, Type};

pub fn print(tokens: TokenStream) -> Result<String> {
    let mut file: syn::File = syn::parse2(tokens)?;
    ShortTypes.visit_file_mut(&mut file);
    Ok(prettyplease::unparse(&file).replace("\n}\n", "\n}\n\n").trim_end().to_owned() + "\n")
}

/// A name that may be a keyword, as a module or a function.
pub fn identifier(name: &str) -> Ident {
    if syn::parse_str::<Ident>(name).is_ok() && name != "gen" {
        format_ident!("{name}")
    } else {
        format_ident!("{name}_")
    }
}

/// Every type in a generated file is imported, so `::std::option::Option` can be `Option`.
struct ShortTypes;

impl VisitMut for ShortTypes {
    fn visit_type_path_mut(&mut self, ty: &mut syn::TypePath) {
        if let Some(last) = ty.path.segments.pop() {
            ty.path = last.into_value().into();
        }
        visit_mut::visit_type_path_mut(self, ty);
    }
}

/// `T`, if the type is `wrapper<T>`.
pub fn inside<'a>(wrapper: &str, ty: &'a Type) -> Option<&'a Type> {
    let Type::Path(path) = ty else { return None };
    match &path.path.segments.last().filter(|last| last.ident == wrapper)?.arguments {
        PathArguments::AngleBracketed(arguments) => match arguments.args.first()? {
            GenericArgument::Type(inner) => Some(inner),
            _ => None,
        },
        _ => None,
    }
}

/// The struct with every field a `Field`, so that absent, null and empty stay apart, and with unknown keys refused.
pub fn wire_struct(source: &ItemStruct, retype: impl Fn(&Type) -> TokenStream) -> Result<TokenStream> {
    let mut fields = Vec::new();
    for field in &source.fields {
        let mut rename = None;
        for attribute in field.attrs.iter().filter(|attribute| attribute.path().is_ident("serde")) {
            attribute.parse_nested_meta(|meta| {
                let value = meta.value().ok().map(|value| value.parse::<LitStr>()).transpose()?;
                if meta.path.is_ident("rename") {
                    rename = Some(quote!(rename = #value,));
                }
                Ok(())
            })?;
        }
        let (name, ty) = (&field.ident, retype(inside("Option", &field.ty).unwrap_or(&field.ty)));
        fields.push(quote!(#[serde(#rename default, skip_serializing_if = "Field::is_absent")] pub #name: Field<#ty>));
    }
    let name = &source.ident;
    Ok(quote! {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct #name { #(#fields),* }
    })
}
